package dev.ripple.fx.internal.exports;

import dev.ripple.fx.internal.imports.Imports;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Trigger;
import dev.ripple.signals.Var;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.Observable;
import javafx.beans.value.ObservableValue;

/**
 * An export that JavaFX can write and bind. Binding it gives the Var a formula.
 *
 * @param <P> the property's type, such as {@code Number}
 * @param <T> the Var's type, such as {@code Double}
 */
final class WritableExport<P, T> extends ValueExport {
    private final Var<T> model;
    private final Function<P, T> narrow;
    private final Trigger written = Trigger.create().named("ripple:edits");
    private boolean bound;

    WritableExport(Observable facade, Var<T> model, Runnable track, Function<P, T> narrow) {
        super(model, track);
        this.facade = facade;
        this.model = model;
        this.narrow = narrow;
    }

    @Override
    boolean read() {
        written.track();
        return super.read();
    }

    void write(Runnable set) {
        if (isBound()) {
            throw new IllegalStateException("'" + model.name() + "' is bound, so it cannot be set. Unbind it first.");
        }
        if (!Signals.isIdle()) {
            // The batch may take the write back, unseen by the graph. A property linked to this one has seen it.
            written.fire();
        }
        set.run();
    }

    void bind(ObservableValue<? extends P> source) {
        Signal<? extends P> imported = Imports.of(Objects.requireNonNull(source, "Cannot bind to null."));
        bound = true;
        model.define(() -> narrow.apply(imported.get()));
    }

    void unbind() {
        if (isBound()) {
            bound = false;
            model.set(model.peek());
        }
    }

    boolean isBound() {
        bound = bound && model.formula().peek() != null;
        return bound;
    }
}
