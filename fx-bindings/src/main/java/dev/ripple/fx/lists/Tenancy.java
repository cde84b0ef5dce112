package dev.ripple.fx.lists;

import dev.ripple.fx.internal.CapturedScope;
import dev.ripple.fx.internal.Uncaught;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import java.util.function.BiConsumer;
import javafx.scene.control.Labeled;
import org.jspecify.annotations.Nullable;

/** The item that a reusable cell shows, and the scope of what was made for it. */
final class Tenancy<C extends Labeled, T> {
    private final CapturedScope home;
    private final C cell;
    private final BiConsumer<? super C, ? super T> fill;
    private @Nullable T item;
    private @Nullable Scope scope;

    Tenancy(CapturedScope home, C cell, BiConsumer<? super C, ? super T> fill) {
        this.home = home;
        this.cell = cell;
        this.fill = fill;
    }

    @SuppressWarnings("ReferenceEquality") // An equal item may have other signals.
    void moveTo(@Nullable T next) {
        if (next != item) {
            item = next;
            guarded(this::vacate);
            if (next != null) {
                guarded(() -> occupy(next));
            }
        }
    }

    private void vacate() {
        if (scope != null) {
            scope.close();
        }
        cell.textProperty().unbind();
        cell.graphicProperty().unbind();
        cell.setText(null);
        cell.setGraphic(null);
    }

    private void occupy(T next) {
        Runnable filling = () -> fill.accept(cell, next);
        if (home.isClosed()) {
            // A closed view that is still on screen shows its items, but follows nothing.
            Scope.of(filling).close();
        } else {
            scope = home.open(filling);
        }
    }

    /** Cells are updated during layout, which an exception would abort for the whole window. */
    private static void guarded(Runnable step) {
        try {
            Signals.runIsolated(step);
        } catch (RuntimeException failure) {
            Uncaught.report(failure);
        }
    }
}
