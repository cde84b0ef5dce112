package dev.ripple.signals.testing;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Extensions;

/** Starts effects that are weak, as bindings are. */
public final class WeakEffects {
    private WeakEffects() {}

    public static Effect of(Runnable body) {
        return Extensions.bind(new Extensions.Binding() {
            @Override
            public void opening(Effect effect) {}

            @Override
            public boolean read() {
                body.run();
                return false;
            }

            @Override
            public void apply() {}

            @Override
            public void closed() {}

            @Override
            public String name() {
                return "a weak effect";
            }
        });
    }
}
