package dev.ripple.fx;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.binding.Binding;
import org.jspecify.annotations.Nullable;

/**
 * Listens to the properties behind an imported binding such as {@code a.add(1)}. They hold the binding only weakly, so
 * it would be collected with the effects that read it. And once it has thrown, it stays invalid and reports no more.
 */
final class BindingInputs implements InvalidationListener {
    private final Binding<?> binding;
    private final Runnable changed;

    private BindingInputs(Binding<?> binding, Runnable changed) {
        this.binding = binding;
        this.changed = changed;
    }

    /** A subclass of a binding need not report its inputs. */
    static boolean canHold(Observable imported) {
        return imported instanceof Binding<?> binding && !inputsOf(binding).isEmpty();
    }

    /** Returns what stops listening. */
    static Runnable hold(@Nullable Observable imported, Runnable changed) {
        if (!(imported instanceof Binding<?> binding)) {
            return () -> {};
        }
        var listener = new BindingInputs(binding, changed);
        inputsOf(binding).forEach(input -> input.addListener(listener));
        // Held strongly, the listener would let a model reach a view's properties.
        var weak = new WeakReference<>(listener);
        return () -> {
            BindingInputs alive = weak.get();
            if (alive != null) {
                inputsOf(alive.binding).forEach(input -> input.removeListener(alive));
            }
        };
    }

    private static Set<Observable> inputsOf(Binding<?> binding) {
        Set<Observable> inputs = Collections.newSetFromMap(new IdentityHashMap<>());
        var open = new ArrayDeque<Object>(binding.getDependencies());
        while (!open.isEmpty()) {
            if (open.remove() instanceof Observable input && inputs.add(input) && input instanceof Binding<?> inner) {
                open.addAll(inner.getDependencies());
            }
        }
        inputs.removeIf(Binding.class::isInstance);
        return inputs;
    }

    @Override
    public void invalidated(Observable input) {
        if (!binding.isValid()) {
            changed.run();
        }
    }
}
