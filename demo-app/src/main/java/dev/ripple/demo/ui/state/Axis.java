package dev.ripple.demo.ui.state;

import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.IntSignal;
import dev.ripple.signals.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** The rows or the columns of a sheet as they are scrolled, by the pixel. All that it tells is tracked. */
public final class Axis {
    /** Lines are frozen only while they leave this many pixels to scroll in. */
    private static final int LEAST_TO_SCROLL = 40;

    private final Signal<LineSizes> lines;
    private final DoubleSupplier room;
    private final IntSupplier lastUsed;
    private final DoubleVar wanted = DoubleVar.of(0);
    private final DoubleVar furthest = DoubleVar.of(0);
    private final DoubleSignal offset = DoubleSignal.computed(() -> Math.rint(within(wanted.getAsDouble())));
    private final IntSignal frozen;
    private final Band fixed = new Band(false);
    private final Band scrolled = new Band(true);
    private final Signal<List<Integer>> inView = Signal.computed(() ->
            Stream.concat(fixed.inView().stream(), scrolled.inView().stream()).toList());

    /** Takes the lines, the pixels that there are to show them in, the last line that holds anything, and how many are frozen. */
    Axis(Signal<LineSizes> lines, DoubleSupplier room, IntSupplier lastUsed, IntSupplier wantedFrozen) {
        this.lines = lines;
        this.room = room;
        this.lastUsed = lastUsed;
        frozen = IntSignal.computed(
                () -> lines().start(wantedFrozen.getAsInt()) + LEAST_TO_SCROLL <= room() ? wantedFrozen.getAsInt() : 0);
    }

    /** The part of the view that is frozen, or the part that scrolls. */
    public final class Band {
        private final boolean scrolls;
        private final Signal<List<Integer>> shown = Signal.computed(this::list);

        private Band(boolean scrolls) {
            this.scrolls = scrolls;
        }

        /** Returns where it starts in the view. */
        public double start() {
            return scrolls ? frozenSize() : 0;
        }

        /** Returns its size. */
        public double size() {
            return scrolls ? room() - frozenSize() : frozenSize();
        }

        /** Returns how far its lines are scrolled. */
        public double scrolledBy() {
            return scrolls ? offset() : 0;
        }

        /** Returns the lines that show in it, if only in part. The band that scrolls always has one. */
        public List<Integer> inView() {
            return shown.get();
        }

        private List<Integer> list() {
            if (!scrolls && size() == 0) {
                return List.of();
            }
            LineSizes all = lines();
            int last = all.at(scrolledBy() + start() + size() - 1);
            List<Integer> found = new ArrayList<>(List.of(all.at(scrolledBy() + start())));
            for (int line = found.get(0); line < last; ) {
                line = all.next(line, 1);
                found.add(line);
            }
            return found;
        }
    }

    /** Returns the frozen part of the view, which may be empty. */
    public Band fixed() {
        return fixed;
    }

    /** Returns the part of the view that scrolls. */
    public Band scrolled() {
        return scrolled;
    }

    private double frozenSize() {
        return (double) lines().start(frozen.getAsInt());
    }

    /** Returns where all the lines lie. */
    public LineSizes lines() {
        return lines.get();
    }

    /** Returns how many pixels are in view. */
    public double room() {
        return room.getAsDouble();
    }

    /** Returns how many pixels are scrolled away. */
    public double offset() {
        return offset.getAsDouble();
    }

    /** Returns the position that the user has scrolled to, for a scroll bar to share. It may lie past the end. */
    public DoubleVar position() {
        return wanted;
    }

    /** Returns how far a scroll bar should reach: past what is in use, and past wherever the user has been. */
    public double reach() {
        double used = (double) lines().start(lastUsed.getAsInt() + 1) - room() / 2;
        return within(Math.max(Math.max(used, room() / 2), Math.max(offset(), furthest.getAsDouble())));
    }

    /** Returns the lines that show, if only in part. There is always one. */
    public List<Integer> inView() {
        return inView.get();
    }

    /** Returns the first line in view that is not frozen. */
    public int first() {
        return scrolled.inView().get(0);
    }

    /** Returns the last line in view. */
    public int last() {
        return inView().get(inView().size() - 1);
    }

    /** Returns where a line starts, measured from the edge of the view. */
    public double edgeOf(int line) {
        return lines().start(line) - (line < frozen.getAsInt() ? 0 : offset());
    }

    /** Returns where the part of a line that shows starts or ends. Frozen lines hide what is scrolled under them. */
    public double visibleEdge(int line, boolean end) {
        double edge = edgeOf(line) + (end ? lines().size(line) : 0);
        return line < frozen.getAsInt() || frozenSize() == 0 ? edge : Math.max(frozenSize(), edge);
    }

    /** Returns the line at a distance from the edge of the view. */
    public int lineAt(double distance) {
        return lines().at(distance < frozenSize() && frozenSize() > 0 ? distance : offset() + distance);
    }

    /** Scrolls to a position, or as near as the sheet reaches. */
    public void scrollTo(double position) {
        furthest.set(Math.max(furthest.peek(), within(position)));
        wanted.set(within(position));
    }

    /** Scrolls to a position on another sheet, and forgets where the user has been. */
    void startAt(double position) {
        furthest.set(0);
        scrollTo(position);
    }

    /** Scrolls on. The small steps of a touchpad add up. */
    public void scrollBy(double pixels) {
        scrollTo(within(wanted.peek()) + pixels);
    }

    /** Scrolls just far enough to show a line whole, and leaves no line cut off at the start. */
    public void reveal(int line) {
        LineSizes all = lines();
        if (line < frozen.getAsInt()) {
            return;
        }
        double start = all.start(line) - frozenSize();
        double least = all.start(line + 1) - room();
        if (start < offset()) {
            scrollTo(start);
        } else if (least > offset() && room() > 0) {
            scrollTo(Math.min(start, all.start(all.at(least + frozenSize() - 1) + 1) - frozenSize()));
        }
    }

    /** Scrolls by the whole lines of one screen, and returns the line that is as far from the given one. */
    int page(int line, int direction) {
        LineSizes all = lines();
        double distance = Math.max(all.size(line), all.start(lineAt(room())) - all.start(first()));
        scrollBy(direction * distance);
        return all.at(all.start(line) + direction * distance);
    }

    private double within(double position) {
        return Math.max(0, Math.min(position, lines().start(lines().count()) - room()));
    }
}
