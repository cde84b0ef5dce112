package dev.ripple.fx.lists;

import dev.ripple.fx.internal.BindingEffect;
import dev.ripple.fx.internal.CapturedScope;
import dev.ripple.fx.internal.NodeBinder;
import dev.ripple.fx.internal.Uncaught;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import java.util.function.BiConsumer;
import javafx.scene.control.Labeled;
import org.jspecify.annotations.Nullable;

/** The item that a reusable cell shows, and the scope of what was made for it. */
@SuppressWarnings("ReferenceEquality") // An equal item may have other signals.
final class CellScope<C extends Labeled, T> {
    private final CapturedScope owner;
    private final C cell;
    private final BiConsumer<? super C, ? super T> fill;
    private @Nullable T item;
    private @Nullable Scope scope;

    CellScope(CapturedScope owner, C cell, BiConsumer<? super C, ? super T> fill) {
        this.owner = owner;
        this.cell = cell;
        this.fill = fill;
    }

    void moveTo(@Nullable T next) {
        if (next != item) {
            item = next;
            refill();
        }
    }

    private void refill() {
        T next = item;
        succeeds(this::clear);
        if (next == null) {
            return;
        }
        Runnable filling = () -> BindingEffect.survivingFirstFailure(() -> fill.accept(cell, next));
        if (owner.isClosed()) {
            // A closed view that is still on screen shows its items, but follows nothing.
            succeeds(() -> Scope.of(filling).close());
        } else if (!succeeds(() -> scope = owner.open(filling))) {
            succeeds(() -> scope = owner.open(() -> BindingEffect.start(new Retry(filling))));
        }
    }

    private void clear() {
        if (scope != null) {
            scope.close();
        }
        cell.textProperty().unbind();
        cell.graphicProperty().unbind();
        cell.setText(null);
        cell.setGraphic(null);
    }

    /** Reports a failure. Cells are updated during layout, which an exception would abort for the whole window. */
    private static boolean succeeds(Runnable step) {
        try {
            Signals.runIsolated(step);
            return true;
        } catch (RuntimeException failure) {
            Uncaught.report(failure);
            return false;
        }
    }

    /** Follows what a failing {@code fill} reads, and fills the cell anew once that makes it succeed. */
    private final class Retry extends NodeBinder {
        private final Runnable filling;
        private int runs;
        private boolean healed;

        Retry(Runnable filling) {
            super(cell, "content");
            this.filling = filling;
        }

        @Override
        public boolean read() {
            runs++;
            try {
                Scope.of(filling).close();
                healed = runs > 1; // A fill that fails only now and then must not start a loop.
            } catch (RuntimeException stillFailing) {
                healed = false;
            }
            return healed;
        }

        @Override
        public void apply() {
            if (healed) {
                Extensions.afterTurn(CellScope.this::refill);
            }
        }

        @Override
        protected void onDetach() {}
    }
}
