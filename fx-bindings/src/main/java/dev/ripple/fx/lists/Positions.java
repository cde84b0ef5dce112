package dev.ripple.fx.lists;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import javafx.collections.ListChangeListener.Change;

/** Keeps track of where the items that pass a test are in a list. */
final class Positions {
    private Positions() {}

    /** Sets a bit for each item that passes, counting from {@code first}. */
    static <S> void mark(List<? extends S> items, int first, Predicate<? super S> test, BitSet into) {
        int index = first;
        for (S item : items) {
            if (test.test(item)) {
                into.set(index);
            }
            index++;
        }
    }

    /** Carries positions through a change. Only the items that it adds are tested. */
    static <S> BitSet after(Change<? extends S> change, BitSet before, Predicate<? super S> test) {
        BitSet old = before;
        var now = new BitSet();
        int carriedTo = 0;
        int shift = 0;
        while (change.next()) {
            if (change.wasPermutated()) {
                old = permuted(change, old);
            } else if (!change.wasUpdated()) {
                int oldFrom = change.getFrom() - shift;
                carry(old, carriedTo, oldFrom, shift, now);
                mark(change.getAddedSubList(), change.getFrom(), test, now);
                carriedTo = oldFrom + change.getRemovedSize();
                shift += change.getAddedSize() - change.getRemovedSize();
            }
        }
        carry(old, carriedTo, Integer.MAX_VALUE, shift, now);
        return now;
    }

    private static BitSet permuted(Change<?> change, BitSet old) {
        var moved = new BitSet();
        old.stream()
                .map(index ->
                        index >= change.getFrom() && index < change.getTo() ? change.getPermutation(index) : index)
                .forEach(moved::set);
        return moved;
    }

    private static void carry(BitSet old, int from, int to, int shift, BitSet into) {
        for (int index = old.nextSetBit(from); index >= 0 && index < to; index = old.nextSetBit(index + 1)) {
            into.set(index + shift);
        }
    }
}
