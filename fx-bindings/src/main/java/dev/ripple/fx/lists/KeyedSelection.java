package dev.ripple.fx.lists;

import dev.ripple.signals.LongVar;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.collections.WeakListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.MultipleSelectionModel;
import org.jspecify.annotations.Nullable;

/**
 * The binding of a selection model to keys.
 *
 * <p>A selection model reacts to a change of items by clearing or shifting itself, which must not pass for the user's
 * choice. A list calls its invalidation listeners first, and its change listeners in the order that they came. So one of
 * each brackets the model's: the first starts ignoring it, and the last puts it right.
 */
@SuppressWarnings("ReferenceEquality")
final class KeyedSelection<S, K extends @Nullable Object> extends Attachment<KeyedSelection.Wanted<K>> {
    /** The count of picks makes the binding look again when the Var has turned one down. */
    record Wanted<K extends @Nullable Object>(Set<K> keys, long picks) {}

    private final ObservableValue<ObservableList<S>> itemsProperty;
    private final MultipleSelectionModel<S> model;
    private final Function<? super S, ? extends K> key;
    private final Var<Set<K>> target;
    private final LongVar picks = LongVar.of(0);

    private final InvalidationListener onPick = selection -> pick();
    private final InvalidationListener onNewList = property -> followList();
    private final InvalidationListener beforeChange = list -> ignoring = true;
    private final ListChangeListener<S> afterChange = change -> select(Positions.after(change, this.rows, this::wants));
    // The model may hold the list, which therefore must not hold the control.
    private final InvalidationListener weakBefore = new WeakInvalidationListener(beforeChange);
    private final ListChangeListener<S> weakAfter = new WeakListChangeListener<>(afterChange);

    private @Nullable ObservableList<S> followed;
    private ObservableList<S> items = FXCollections.emptyObservableList();
    private Set<K> keys = Set.of();
    private BitSet rows = new BitSet();
    /** The key of the row that was picked last, which has the focus. */
    private @Nullable K lead;

    private boolean attached;
    private boolean ignoring;

    KeyedSelection(
            Node control,
            ObservableValue<ObservableList<S>> itemsProperty,
            MultipleSelectionModel<S> model,
            Function<? super S, ? extends K> key,
            Var<Set<K>> target) {
        super(control);
        this.itemsProperty = itemsProperty;
        this.model = model;
        this.key = Objects.requireNonNull(key, "key");
        this.target = Objects.requireNonNull(target, "keys");
    }

    @Override
    Wanted<K> read() {
        return new Wanted<>(target.get(), picks.getAsLong());
    }

    @Override
    void show(Wanted<K> wanted) {
        boolean same = keys.equals(wanted.keys());
        keys = wanted.keys();
        if (!attached) {
            attached = true;
            model.getSelectedIndices().addListener(onPick);
            itemsProperty.addListener(onNewList);
            followList();
        } else if (!same) {
            search();
        }
    }

    @Override
    void detach() {
        model.getSelectedIndices().removeListener(onPick);
        itemsProperty.removeListener(onNewList);
        leaveList();
    }

    private void followList() {
        leaveList();
        followed = itemsProperty.getValue();
        items = followed == null ? FXCollections.emptyObservableList() : followed;
        items.addListener(weakBefore);
        items.addListener(weakAfter);
        search();
    }

    private void leaveList() {
        items.removeListener(weakBefore);
        items.removeListener(weakAfter);
    }

    private boolean wants(S item) {
        return !keys.isEmpty() && keys.contains(key.apply(item));
    }

    private void search() {
        var found = new BitSet();
        if (!keys.isEmpty()) {
            Positions.mark(items, 0, this::wants, found);
        }
        select(found);
    }

    private void select(BitSet wanted) {
        rows = wanted;
        ignoring = true;
        try {
            int[] indexes = wanted.stream().toArray();
            int leadIndex = indexes.length == 0 ? -1 : leadAmong(indexes);
            S leadItem = leadIndex < 0 ? null : items.get(leadIndex);
            if (model.getSelectedIndex() != leadIndex
                    || model.getSelectedItem() != leadItem
                    || !wanted.equals(selectedRows())) {
                model.clearSelection();
                if (leadIndex >= 0) {
                    model.selectIndices(indexes[0], Arrays.copyOfRange(indexes, 1, indexes.length));
                    model.select(leadIndex);
                }
            }
        } finally {
            ignoring = false;
        }
    }

    private int leadAmong(int[] indexes) {
        return Arrays.stream(indexes)
                .filter(index -> Objects.equals(lead, key.apply(items.get(index))))
                .findFirst()
                .orElse(indexes[indexes.length - 1]);
    }

    private void pick() {
        if (ignoring || itemsProperty.getValue() != followed) {
            return;
        }
        BitSet selected = selectedRows();
        if (selected.equals(rows)) {
            return;
        }
        BitSet added = (BitSet) selected.clone();
        added.andNot(rows);
        if (!added.isEmpty()) {
            lead = key.apply(items.get(added.length() - 1));
        }
        rows = selected;
        Set<K> picked = new LinkedHashSet<>();
        selected.stream().forEach(index -> picked.add(key.apply(items.get(index))));
        keys = picked;
        Signals.batch(() -> {
            picks.set(picks.peekAsLong() + 1);
            target.set(Collections.unmodifiableSet(picked));
        });
    }

    private BitSet selectedRows() {
        var selected = new BitSet();
        for (int index : model.getSelectedIndices()) {
            if (index >= 0 && index < items.size()) {
                selected.set(index);
            }
        }
        return selected;
    }
}
