package dev.ripple.fx.internal.exports;

import dev.ripple.fx.internal.Binder;
import dev.ripple.fx.internal.BindingEffect;
import dev.ripple.fx.internal.CapturedScope;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Scope;
import java.util.function.BooleanSupplier;
import javafx.beans.Observable;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * Observes an export's signal for as long as the export has listeners and the scope that made it is open.
 *
 * <p>The model holds the export only for listeners that do not hold it themselves. So an export that only controls and
 * bound properties hear goes with its view, and so do the lambdas of its signal.
 */
final class ExportObserver {
    private final CapturedScope owner;
    private final Observable export;
    private final BooleanSupplier read;
    private final Runnable publish;

    /** What traces call the export, if its listeners have shown what it is for. */
    @Nullable String name;

    private @Nullable Run current;
    private boolean needsHolder;

    /** Takes in {@code read} a tracked read of the signal, which returns whether to {@code publish}. */
    ExportObserver(CapturedScope owner, Observable export, BooleanSupplier read, Runnable publish) {
        this.owner = owner;
        this.export = export;
        this.read = read;
        this.publish = publish;
    }

    boolean isObserving() {
        return current != null && !owner.isClosed();
    }

    /** Starts observing, or goes on. With {@code needsHolder}, the model holds the export. */
    void observe(boolean needsHolder) {
        this.needsHolder = needsHolder;
        if (current == null) {
            start();
        } else if (current.heldByModel != needsHolder) {
            // By then the listeners know of all changes, so none is lost between the two effects.
            Extensions.afterTurn(this::changeHolder);
        }
    }

    private void changeHolder() {
        Run old = current;
        if (old != null && old.heldByModel != needsHolder) {
            start();
            old.close();
        }
    }

    private void start() {
        if (!owner.isClosed()) {
            var run = new Run(needsHolder);
            current = run;
            // Whoever adds a listener does not own the export, and may be a computed that polls a JavaFX binding.
            run.scope = owner.open(() -> BindingEffect.start(run));
        }
    }

    void stop() {
        Run ending = current;
        current = null;
        if (ending != null) {
            ending.close();
        }
    }

    /** One effect's worth of observing. */
    private final class Run implements Binder {
        private final boolean heldByModel;
        private @Nullable Scope scope;
        private boolean changed;

        @SuppressWarnings("UnusedVariable") // It only holds the effect.
        private @Nullable Effect binding;

        Run(boolean heldByModel) {
            this.heldByModel = heldByModel;
        }

        @Override
        public Object target() {
            return export;
        }

        @Override
        public String name() {
            return name != null ? name : Binder.super.name();
        }

        @Override
        public boolean isHeldByModel() {
            return heldByModel;
        }

        @Override
        public boolean read() {
            changed = !owner.isClosed() && read.getAsBoolean();
            return changed;
        }

        @Override
        public void attach(Effect binding) {
            this.binding = binding;
            if (changed && export instanceof ObservableList) {
                apply(); // A list was copied when its first listener came, which may be before this first run.
            }
        }

        @Override
        public void apply() {
            publish.run();
        }

        @Override
        public void detach() {}

        void close() {
            if (scope != null) {
                scope.close();
            }
        }
    }
}
