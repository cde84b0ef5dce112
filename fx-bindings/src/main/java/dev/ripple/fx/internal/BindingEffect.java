package dev.ripple.fx.internal;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link Binder} as an effect that its inputs, its owner and its handle hold only weakly. So a binding lives
 * exactly as long as its target, whatever the user's lambdas capture.
 *
 * <pre>
 * inputs, owner, handle ⇢ effect ⇄ binder ⇄ target        (⇢ is weak)
 * </pre>
 */
public final class BindingEffect implements Extensions.Binding, Effect {
    final Binder binder;
    private final boolean survivesFirstFailure;
    private boolean attached;
    private boolean closed;
    /** Owns the effect, if the model holds it. */
    private @Nullable Scope scope;
    /** Makes the owner hold this while a failing first read keeps the target from doing so. */
    private @Nullable Scope waiting;

    @SuppressWarnings("NullAway.Init") // Set before the first read.
    Effect effect;

    private BindingEffect(Binder binder, boolean survivesFirstFailure) {
        this.binder = binder;
        this.survivesFirstFailure = survivesFirstFailure;
    }

    /** Starts a binding, which the running effect or scope owns, and returns a handle that does not hold the target. */
    public static Effect start(Binder binder) {
        NestedLoops.watch();
        OpenBindings open = OpenBindings.current();
        var binding = new BindingEffect(binder, open.survivingFirstFailure);
        var handle = new BindingHandle(binding);
        if (binding.survivesFirstFailure) {
            binding.waiting = Scope.of(() -> Effect.onCleanup(binding::stopWaiting));
        }
        if (binder.isHeldByModel()) {
            binding.startHeldByModel();
        } else {
            Extensions.bind(binding);
        }
        open.add(handle);
        return handle;
    }

    /**
     * Runs a block whose bindings stay open if their first read fails. They report it to the thread's handler, and attach
     * at the first read that succeeds.
     */
    public static void survivingFirstFailure(Runnable block) {
        OpenBindings open = OpenBindings.current();
        boolean outer = open.survivingFirstFailure;
        open.survivingFirstFailure = true;
        try {
            block.run();
        } finally {
            open.survivingFirstFailure = outer;
        }
    }

    /** Runs as a plain effect, which its inputs hold. Closing its scope stands for closing the binding. */
    private void startHeldByModel() {
        Scope own = Scope.of(() -> Effect.onCleanup(this::closed));
        scope = own;
        try {
            own.run(() -> effect = Effect.of(() -> {
                        if (read()) {
                            Signals.runIsolated(this::apply);
                        }
                    })
                    .named(name()));
        } catch (RuntimeException | Error failure) {
            own.close();
            throw failure;
        }
    }

    @Override
    public void opening(Effect effect) {
        this.effect = effect;
    }

    @Override
    public boolean read() {
        return attached ? binder.read() : readFirst();
    }

    private boolean readFirst() {
        try {
            binder.read();
            return true;
        } catch (RuntimeException failure) {
            if (!survivesFirstFailure) {
                throw failure;
            }
            Uncaught.report(failure);
            return false;
        }
    }

    @Override
    public void apply() {
        if (attached) {
            binder.apply();
        } else {
            attached = true;
            binder.attach(this);
            stopWaiting();
        }
    }

    private void stopWaiting() {
        Scope holder = waiting;
        waiting = null;
        if (holder != null) {
            holder.close();
        }
    }

    @Override
    public NodeView node() {
        return effect.node();
    }

    @Override
    public Effect named(String name) {
        effect.named(name);
        return this;
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        (scope != null ? scope : effect).close();
    }

    @Override
    public void closed() {
        closed = true;
        stopWaiting();
        binder.detach();
    }

    @Override
    public String name() {
        return binder.name();
    }
}
