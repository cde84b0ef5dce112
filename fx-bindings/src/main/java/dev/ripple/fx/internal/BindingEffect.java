package dev.ripple.fx.internal;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.ForeignThreadException;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * The half of a binding that its scope and its handle hold. It reaches the other half weakly, and its inputs reach it
 * weakly, so a binding lives exactly as long as its target, whatever the user's lambdas capture.
 *
 * <pre>
 * inputs ⇢ binding effect ⇢ binder ⇄ target        (⇢ is weak)
 *                ↑____________|
 * </pre>
 */
public final class BindingEffect extends WeakReference<Binder> implements Effect {
    private static final ThreadLocal<ReferenceQueue<Binder>> ORPHANS = ThreadLocal.withInitial(ReferenceQueue::new);
    private static final ThreadLocal<Boolean> SURVIVING = ThreadLocal.withInitial(() -> false);

    /** Holds the binder until the target does, if it ever does. In a list's mapper, the first run comes later. */
    @SuppressWarnings("UnusedVariable")
    private @Nullable Binder held;

    private final boolean survivesFailure = SURVIVING.get();
    private boolean attached;
    private final Runnable apply = this::apply;

    @SuppressWarnings("NullAway.Init") // Set before any caller has the binding.
    private Effect effect;

    @SuppressWarnings("NullAway.Init")
    private Scope scope;

    private BindingEffect(Binder binder, ReferenceQueue<Binder> orphans) {
        super(binder, orphans);
        held = binder;
    }

    /** Starts a binding, which the running effect or scope owns. */
    public static Effect start(Binder binder) {
        NestedLoops.watch();
        ReferenceQueue<Binder> orphans = ORPHANS.get();
        closeAll(orphans);
        var binding = new BindingEffect(binder, orphans);
        // The first run can already close the binding, so the scope has to be known before it.
        binding.scope = Scope.of(() -> Effect.onCleanup(binding::detach));
        try {
            binding.scope.run(() -> binding.effect = Effect.of(binding::run).named(binder.name()));
            if (!binder.isHeldByModel()) {
                Extensions.weaken(binding.effect);
            }
            OpenBindings.add(binding);
        } catch (RuntimeException | Error failure) {
            binding.close();
            throw failure;
        }
        return binding;
    }

    /**
     * Runs a block whose bindings stay open if their first read fails. They report it to the thread's handler, and attach
     * at the first read that succeeds.
     */
    public static void survivingFirstFailure(Runnable block) {
        boolean outer = SURVIVING.get();
        SURVIVING.set(true);
        try {
            block.run();
        } finally {
            SURVIVING.set(outer);
        }
    }

    /** Closes the bindings whose targets were collected. Otherwise they would pile up until their inputs change. */
    private static void closeAll(ReferenceQueue<Binder> orphans) {
        for (var orphan = orphans.poll(); orphan != null; orphan = orphans.poll()) {
            try {
                ((BindingEffect) orphan).close();
            } catch (ForeignThreadException handedOver) {
                // Its new thread closes it on the next change.
            }
        }
    }

    private void run() {
        Binder binder = get();
        if (binder == null) {
            close();
        } else if (survivesFailure && !attached) {
            tryFirstRead(binder);
        } else if (binder.read() || !attached) {
            Signals.runIsolated(apply);
        }
    }

    private void tryFirstRead(Binder binder) {
        try {
            binder.read();
        } catch (RuntimeException failure) {
            Uncaught.report(failure);
            return;
        }
        Signals.runIsolated(apply);
    }

    private void apply() {
        Binder binder = get();
        if (binder == null) {
            return;
        }
        if (attached) {
            binder.apply();
        } else {
            attached = true;
            binder.attach(this);
            if (!binder.isHeldByModel()) {
                held = null;
            }
        }
    }

    private void detach() {
        Binder binder = get();
        held = null;
        clear();
        if (binder != null) {
            binder.detach();
        }
    }

    @Override
    public NodeView node() {
        return effect.node();
    }

    @Override
    public String name() {
        return effect.name();
    }

    @Override
    public Effect named(String name) {
        effect.named(name);
        return this;
    }

    @Override
    public boolean isClosed() {
        return effect.isClosed();
    }

    @Override
    public void close() {
        scope.close();
    }
}
