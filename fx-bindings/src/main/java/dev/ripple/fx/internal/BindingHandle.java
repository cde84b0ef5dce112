package dev.ripple.fx.internal;

import dev.ripple.signals.Effect;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Scope;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** What the user gets for a binding. It does not hold the binding, and acts as closed once that has been collected. */
final class BindingHandle extends WeakReference<BindingEffect> implements Effect {
    BindingHandle(BindingEffect binding) {
        super(binding);
    }

    private Effect effect() {
        BindingEffect binding = get();
        if (binding != null) {
            return binding.effect;
        }
        List<Effect> made = new ArrayList<>(1);
        Scope.deferred(() -> made.add(Effect.of(() -> {}).named("a closed binding")))
                .close();
        return made.get(0);
    }

    @Override
    public NodeView node() {
        return effect().node();
    }

    @Override
    public String name() {
        return effect().name();
    }

    @Override
    public Effect named(String name) {
        effect().named(name);
        return this;
    }

    @Override
    public boolean isClosed() {
        BindingEffect binding = get();
        return binding == null || binding.isClosed();
    }

    @Override
    public void close() {
        BindingEffect binding = get();
        if (binding != null) {
            binding.close();
        }
    }
}
