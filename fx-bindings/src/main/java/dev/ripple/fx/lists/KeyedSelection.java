package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import dev.ripple.signals.LongVar;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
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
    private final SelectedRows<S> selected;
    private final Function<? super S, ? extends K> key;
    private final Var<Set<K>> target;
    private final LongVar picks = LongVar.of(0);

    private final InvalidationListener onPick = selection -> pick();
    private final InvalidationListener onNewList = property -> followList();
    private final InvalidationListener beforeChange = list -> stepAside();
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
    /** The key of the row from which Shift extends the selection. */
    private @Nullable K anchor;

    private boolean attached;
    private boolean ignoring;
    private boolean picking;

    KeyedSelection(
            Node control,
            ObservableValue<ObservableList<S>> itemsProperty,
            MultipleSelectionModel<S> model,
            Function<? super S, ? extends K> key,
            Var<Set<K>> target) {
        super(control);
        this.itemsProperty = itemsProperty;
        this.model = model;
        selected = new SelectedRows<>(model, () -> items);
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
        attached = false;
        rows = new BitSet();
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

    private void stepAside() {
        ignoring = true;
        if (!picking) {
            selected.clearIfMany();
        }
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
        if (picking) {
            // A selection model cannot take a change while it reports one.
            ignoring = false;
            Fx.later(() -> select(rows));
            return;
        }
        ignoring = true;
        try {
            if (attached) {
                selected.set(wanted, rowOf(anchor), rowOf(lead));
            }
        } finally {
            ignoring = false;
        }
    }

    /** Returns the selected row that has a key, or else the last, or else -1. */
    private int rowOf(@Nullable K wanted) {
        return rows.stream()
                .filter(index -> Objects.equals(wanted, keyAt(index)))
                .findFirst()
                .orElse(rows.length() - 1);
    }

    private K keyAt(int index) {
        return key.apply(items.get(index));
    }

    private void pick() {
        if (ignoring || itemsProperty.getValue() != followed) {
            return;
        }
        BitSet now = selected.get();
        if (now.equals(rows)) {
            return;
        }
        noteEnds(now);
        rows = now;
        Set<K> picked = new LinkedHashSet<>();
        now.stream().forEach(index -> picked.add(keyAt(index)));
        keys = picked;
        picking = true;
        try {
            Signals.batch(() -> {
                picks.set(picks.peekAsLong() + 1);
                target.set(Collections.unmodifiableSet(picked));
            });
        } finally {
            picking = false;
        }
    }

    /** A lone row is both the anchor and the lead. Of a range, the lead is the end that is far from the anchor. */
    private void noteEnds(BitSet now) {
        BitSet added = (BitSet) now.clone();
        added.andNot(rows);
        if (now.cardinality() == 1) {
            anchor = keyAt(now.length() - 1);
            lead = anchor;
        } else if (!added.isEmpty()) {
            int first = added.nextSetBit(0);
            lead = keyAt(first < rowOf(anchor) ? first : added.length() - 1);
        }
    }
}
