package dev.ripple.fx.internal.exports;

import dev.ripple.signals.collections.ListChange;
import dev.ripple.signals.collections.ListChange.Splice;
import java.util.List;
import java.util.stream.IntStream;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** One listener's walk through a {@link ListEvent}. It copies nothing. */
final class ListCursor<E extends @Nullable Object> extends ListChangeListener.Change<E> {
    private final ListEvent<E> event;
    private final List<Splice<E>> steps;
    private int position = -1;

    ListCursor(ObservableList<E> list, ListEvent<E> event) {
        super(list);
        this.event = event;
        steps = event.permutation() == null ? event.splices() : List.of(new Splice<>(0, List.of(), List.of()));
    }

    @Override
    public boolean next() {
        if (position + 1 == steps.size()) {
            return false;
        }
        position++;
        return true;
    }

    @Override
    public void reset() {
        position = -1;
    }

    @Override
    public int getFrom() {
        return step().index();
    }

    @Override
    public int getTo() {
        return wasPermutated() ? event.after().size() : getFrom() + getAddedSize();
    }

    @Override
    public List<E> getRemoved() {
        return step().removed();
    }

    @Override
    public List<E> getAddedSubList() {
        return step().added();
    }

    @Override
    public int getAddedSize() {
        return step().added().size();
    }

    @Override
    public boolean wasPermutated() {
        requireStarted();
        return event.permutation() != null;
    }

    @Override
    public boolean wasUpdated() {
        requireStarted();
        return false;
    }

    @Override
    public int getPermutation(int index) {
        requireStarted();
        ListChange<E> permutation = event.permutation();
        if (permutation == null) {
            throw new IllegalStateException("This change is not a permutation. Ask wasPermutated() first.");
        }
        return permutation.newIndexOf(index);
    }

    @Override
    protected int[] getPermutation() {
        return IntStream.range(0, wasPermutated() ? getTo() : 0)
                .map(this::getPermutation)
                .toArray();
    }

    @Override
    public String toString() {
        return event.permutation() == null
                ? steps.toString()
                : "a permutation of " + event.after().size() + " items";
    }

    private Splice<E> step() {
        requireStarted();
        return steps.get(position);
    }

    private void requireStarted() {
        if (position < 0) {
            throw new IllegalStateException("Call next() before inspecting a change.");
        }
    }
}
