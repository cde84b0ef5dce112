package dev.ripple.fx.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;

/** Makes each reported change in a copy, and holds the reports to JavaFX's contract. */
public final class Replay<E> implements ListChangeListener<E> {
    public final List<E> copy;
    /** One entry for each event. */
    public final List<String> events = new ArrayList<>();

    public Replay(ObservableList<E> list) {
        copy = new ArrayList<>(list);
        list.addListener(this);
    }

    @Override
    public void onChanged(Change<? extends E> change) {
        List<String> steps = new ArrayList<>();
        int reached = -1;
        while (change.next()) {
            int from = change.getFrom();
            assertThat(from).isGreaterThan(reached);
            reached = change.getTo();
            if (change.wasPermutated()) {
                List<E> old = new ArrayList<>(copy);
                for (int index = from; index < change.getTo(); index++) {
                    copy.set(change.getPermutation(index), old.get(index));
                }
                steps.add("permute " + from + ".." + change.getTo());
            } else {
                List<E> removed = copy.subList(from, from + change.getRemovedSize());
                assertThat(removed).isEqualTo(change.getRemoved());
                assertThat(change.getAddedSubList()).isEqualTo(change.getList().subList(from, change.getTo()));
                removed.clear();
                copy.addAll(from, change.getAddedSubList());
                steps.add(from + " -" + change.getRemoved() + " +" + change.getAddedSubList());
            }
        }
        assertThat(steps).isNotEmpty();
        assertThat(copy).isEqualTo(change.getList());
        events.add(String.join(", ", steps));
    }
}
