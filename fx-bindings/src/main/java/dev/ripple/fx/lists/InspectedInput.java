package dev.ripple.fx.lists;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Signal;

/**
 * Makes inspection show a signal as the input of a binding that must not run when it changes. It is the helper of a source
 * that never fires, and inspection shows what a helper reads as its source's input.
 */
final class InspectedInput implements Extensions.Binding {
    private final Signal<?> input;

    private InspectedInput(Signal<?> input) {
        this.input = input;
    }

    /** Returns the source for the binding to read. */
    static Signal<Boolean> of(Signal<?> input) {
        return Signal.polled(() -> true, changed -> Extensions.bind(new InspectedInput(input))::close)
                .named("ripple:input");
    }

    @Override
    public void opening(Effect effect) {}

    @Override
    public boolean read() {
        try {
            input.get();
        } catch (RuntimeException failure) {
            // The binding reports it by its own way.
        }
        return false;
    }

    @Override
    public void apply() {}

    @Override
    public void closed() {}

    @Override
    public String name() {
        return "ripple:inspected input";
    }
}
