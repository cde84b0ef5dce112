package dev.ripple.demo.ui.state;

import java.util.Arrays;
import java.util.SortedMap;

/** Where each row or each column of a sheet lies, in pixels. Most have the usual size, and a hidden one has none. */
public final class LineSizes {
    private final int count;
    private final int usual;
    private final int[] unusual;
    /** How much larger than usual all the unusual lines before each one are, together. */
    private final long[] surplus;

    LineSizes(int count, int usual, SortedMap<Integer, Integer> sizes) {
        this.count = count;
        this.usual = usual;
        unusual = sizes.keySet().stream().mapToInt(Integer::intValue).toArray();
        surplus = new long[unusual.length + 1];
        int at = 0;
        for (int size : sizes.values()) {
            surplus[at + 1] = surplus[at] + size - usual;
            at++;
        }
    }

    /** Returns how many lines there are. */
    public int count() {
        return count;
    }

    /** Returns where a line starts. For {@link #count}, that is where the last one ends. */
    public long start(int line) {
        int found = Arrays.binarySearch(unusual, line);
        return (long) line * usual + surplus[found >= 0 ? found : -found - 1];
    }

    /** Returns a line's size. */
    public int size(int line) {
        return (int) (start(line + 1) - start(line));
    }

    /** Returns the line that covers a position, or the nearest that is not hidden. */
    public int at(double position) {
        double within = Math.max(0, Math.min(position, start(count) - 1.0));
        int low = 0;
        for (int high = count - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (start(middle) <= within) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** Returns the next line in a direction that is not hidden, or the same one at the edge of the sheet. */
    public int next(int line, int direction) {
        int beside = line + direction;
        if (beside >= 0 && beside < count && size(beside) > 0) {
            return beside;
        }
        long position = direction > 0 ? start(line + 1) : start(line) - 1;
        return position < 0 || position >= start(count) ? line : at((double) position);
    }
}
