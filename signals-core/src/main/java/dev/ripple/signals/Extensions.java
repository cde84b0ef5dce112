package dev.ripple.signals;

import dev.ripple.signals.engine.Cause;
import dev.ripple.signals.engine.Confinement;
import dev.ripple.signals.engine.Equality;
import dev.ripple.signals.engine.HandOver;
import dev.ripple.signals.engine.Hooks;
import dev.ripple.signals.engine.Inspection;
import dev.ripple.signals.engine.Names;
import dev.ripple.signals.engine.ValueNode;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The hooks on which toolkit adapters and very large models are built. Most applications have no need of them. */
public final class Extensions {
    private Extensions() {}

    /** What keeps an object of a toolkit up to date. See {@link #bind}. */
    public interface Binding {
        /** Takes the binding's effect, before the first {@link #read}. Whatever the binding serves must come to hold it. */
        void opening(Effect effect);

        /** Reads signals, as an effect's body does, and tells whether there is anything to {@link #apply}. */
        boolean read();

        /** Shows what was read. It runs with no reader and no owner, as it may call the toolkit's listeners. */
        void apply();

        /** Follows the closing of the effect, as a cleanup does. */
        void closed();

        /** Returns what messages call the effect, unless that is given a name. It must not use signals. */
        String name();
    }

    /**
     * Starts an effect that lives only as long as something other than its inputs and its owner holds it. The inputs let
     * go of the computeds that only such effects need, too, and so of all that their bodies capture. What a collected
     * effect owns is closed later, and its binding is not told. In all else it is like {@link Effect#of}.
     */
    public static Effect bind(Binding binding) {
        return NodeEffect.Weak.start(binding);
    }

    /** Tells whether going from {@code old} to {@code next} is no change, by the test that signals use by default. */
    public static boolean same(@Nullable Object old, @Nullable Object next) {
        return Equality.same(old, next);
    }

    /**
     * Runs {@code action} once the current write, batch or read is over and the graph is stable, or now if this thread
     * is idle. It may be called inside a computed, and a rollback does not cancel it.
     */
    public static void afterTurn(Runnable action) {
        Hooks.afterTurn(action);
    }

    /** Returns a task for later, whose writes a trace puts down to what is running now. */
    public static Runnable carryCause(Runnable task) {
        return Cause.carry(task);
    }

    /**
     * Has {@code name} asked for a signal's name whenever that is needed, and returns the signal. It spares a model of
     * millions of signals as many strings. It may be asked on any thread, and must not use signals.
     */
    public static <S extends Signal<?>> S namedBy(S signal, Supplier<String> name) {
        ValueNode node = Inspection.nodeOf(signal, signal::node);
        if (node != null) {
            Names.giveLazily(node, name);
        }
        return signal;
    }

    /**
     * Builds something that starts at once but is no effect to its user. A thread that only sets up a model, and so has
     * no scheduler, no signals and nothing running, builds it to be {@linkplain Signals#handOver handed over}.
     */
    public static <T> T withoutClaiming(Supplier<T> build) {
        boolean settingUp =
                HandOver.isUnused(Confinement.current()) && Scheduler.find().isEmpty();
        return settingUp ? Signals.handOver(build) : build.get();
    }

    /**
     * Runs a part of a computed's body that takes as much Java stack as {@code levels} more nested computeds would, so that
     * deep reads are unwound that much sooner. Outside a computed it just runs.
     */
    public static <T extends @Nullable Object> T weighing(int levels, Supplier<T> part) {
        return Hooks.weighing(levels, part);
    }
}
