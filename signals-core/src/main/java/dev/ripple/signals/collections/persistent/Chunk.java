package dev.ripple.signals.collections.persistent;

import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A node of an immutable B-tree that is indexed by position. An edit copies one path and shares the rest, so an old
 * version costs little to keep and two versions are quick to compare. All leaves are at one depth, and only a root is
 * ever empty.
 */
public final class Chunk {
    public static final Object[] NO_PARTS = {};
    private static final int[] NO_ENDS = {};
    public static final Chunk EMPTY = leaf(NO_PARTS);

    /** The items of a leaf, which may be null, or the children of a branch. */
    public final Object[] parts;

    public final int height;
    public final int size;
    /** The first item of each part, which spares a search a look at the children. */
    private final Object[] firsts;

    /** What the {@code TreeFold} of the one view that owns this tree made of this node. */
    public @Nullable Object memo;

    /** For each child, the position after its last item. */
    private final int[] ends;

    private Chunk(Object[] parts, int height, int[] ends, Object[] firsts) {
        this.parts = parts;
        this.height = height;
        this.ends = ends;
        this.firsts = firsts;
        size = ends.length == 0 ? parts.length : ends[ends.length - 1];
    }

    public static Chunk leaf(Object[] items) {
        return new Chunk(items, 0, NO_ENDS, items);
    }

    /** Returns one node of these parts, however many they are. It takes over the array. */
    public static Chunk node(Object[] parts, int height) {
        if (height == 0) {
            return leaf(parts);
        }
        int[] ends = new int[parts.length];
        Object[] firsts = new Object[parts.length];
        int end = 0;
        for (int i = 0; i < parts.length; i++) {
            var child = (Chunk) parts[i];
            end = Math.addExact(end, child.size);
            ends[i] = end;
            firsts[i] = child.firsts[0];
        }
        return new Chunk(parts, height, ends, firsts);
    }

    public Chunk child(int index) {
        return (Chunk) parts[index];
    }

    public Object firstOf(int part) {
        return firsts[part];
    }

    /** Returns the position of a part's first item, or the size for the index after the last part. */
    public int start(int index) {
        return height == 0 || index == 0 ? index : ends[index - 1];
    }

    /** Returns the index of the child that holds a position, or of the last child for the end. */
    public int childAt(int position) {
        // Children are of a similar size, so the guess is right or nearly so.
        int index = Math.min(ends.length - 1, (int) (position * ((float) ends.length / size)));
        while (index > 0 && ends[index - 1] > position) {
            index--;
        }
        while (index < ends.length - 1 && ends[index] <= position) {
            index++;
        }
        return index;
    }

    /** Returns the first index from {@code from} on at which two nodes do not have the same part. */
    public static int endOfSharedParts(Chunk a, Chunk b, int from) {
        int end = Math.min(a.parts.length, b.parts.length);
        int index = from;
        while (index < end && a.parts[index] == b.parts[index]) {
            index++;
        }
        return index;
    }

    public Chunk withChild(int index, Chunk child) {
        Object[] children = parts.clone();
        children[index] = child;
        int growth = child.size - (ends[index] - start(index));
        int[] moved = growth == 0 ? ends : ends.clone();
        for (int i = index; growth != 0 && i < moved.length; i++) {
            moved[i] += growth;
        }
        Object[] leading = firsts;
        if (leading[index] != child.firsts[0]) {
            leading = firsts.clone();
            leading[index] = child.firsts[0];
        }
        return new Chunk(children, height, moved, leading);
    }

    /** Returns this tree under as many only children as it takes to reach a height. */
    public Chunk raisedTo(int target) {
        Chunk top = this;
        while (top.height < target) {
            top = node(top.size == 0 ? NO_PARTS : new Object[] {top}, top.height + 1);
        }
        return top;
    }

    public Object get(int position) {
        Chunk node = this;
        int rest = position;
        while (node.height > 0) {
            int index = node.childAt(rest);
            rest -= node.start(index);
            node = node.child(index);
        }
        return node.parts[rest];
    }

    /** Counts the items that pass a test which, going through the tree, passes for a while and then never again. */
    public int countLeading(Predicate<Object> test) {
        Chunk node = this;
        int position = 0;
        while (true) {
            int low = node.height == 0 ? 0 : 1;
            int high = node.parts.length;
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (test.test(node.firstOf(middle))) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            if (node.height == 0) {
                return position + low;
            }
            position += node.start(low - 1);
            node = node.child(low - 1);
        }
    }

    /** Tells whether {@code whole} has this tree's items from a position on, or others that pass a test with them. */
    boolean occursIn(Chunk whole, int position, BiPredicate<Object, Object> test) {
        if (this == whole && position == 0) {
            return true;
        }
        if (whole.height > height) {
            int index = whole.childAt(position);
            if (position + size <= whole.start(index + 1)) {
                return occursIn(whole.child(index), position - whole.start(index), test);
            }
        }
        Object[] others = height > 0 || (whole.height == 0 && position == 0)
                ? whole.parts
                : whole.slice(position, position + size);
        for (int i = 0; i < parts.length; i++) {
            boolean shared = i < others.length
                    && others[i] == parts[i]
                    && (height == 0 || whole.start(i) == position + start(i));
            if (!shared
                    && !(height == 0
                            ? test.test(parts[i], others[i])
                            : child(i).occursIn(whole, position + start(i), test))) {
                return false;
            }
        }
        return true;
    }

    public Object[] toArray() {
        return slice(0, size);
    }

    public Object[] slice(int from, int to) {
        Object[] items = new Object[to - from];
        copy(from, to, items, 0);
        return items;
    }

    /** Does what {@link System#arraycopy} does, without its fixed cost for the runs that single edits make. */
    public static void copy(Object[] source, int from, Object[] target, int at, int count) {
        if (count == 1) {
            target[at] = source[from];
        } else if (count > 1) {
            System.arraycopy(source, from, target, at, count);
        }
    }

    public void copy(int from, int to, Object[] target, int at) {
        if (height == 0) {
            copy(parts, from, target, at, to - from);
            return;
        }
        int position = from;
        for (int index = childAt(from); position < to; index++) {
            int start = start(index);
            int end = Math.min(to, ends[index]);
            child(index).copy(position - start, end - start, target, at + position - from);
            position = end;
        }
    }
}
