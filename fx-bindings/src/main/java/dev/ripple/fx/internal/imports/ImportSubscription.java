package dev.ripple.fx.internal.imports;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import javafx.beans.Observable;
import javafx.beans.binding.Binding;

/**
 * How one attached import hears of changes: from its observable and, for a binding such as {@code a.add(1)}, from the
 * properties behind it. Those hold the binding only weakly, so it would be collected with the effects that read it.
 * Through their shared listeners they hold this, and so the binding.
 */
final class ImportSubscription {
    private final Runnable changed;
    private final SharedListener own;
    private final List<SharedListener> inputs;
    private final Runnable fromOwn = this::ownChanged;
    private final Runnable fromInput = this::inputChanged;

    ImportSubscription(Observable observable, Runnable changed) {
        this.changed = changed;
        inputs = inputsOf(observable).stream().map(SharedListener::of).toList();
        own = SharedListener.of(observable);
        own.add(fromOwn);
        inputs.forEach(input -> input.addForBinding(fromInput));
    }

    private static Set<Observable> inputsOf(Observable observable) {
        if (!(observable instanceof Binding<?> binding)) {
            return Set.of();
        }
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

    /** A binding need not report its inputs, and those of {@code map} and its kin never do. */
    boolean isHeldByInputs() {
        return !inputs.isEmpty();
    }

    /** Tries again to listen where a failing value refused that, and returns whether the observable took the listener. */
    boolean retry() {
        inputs.forEach(SharedListener::listen);
        return own.listen();
    }

    private void ownChanged() {
        if (inputs.isEmpty() || inputs.stream().noneMatch(SharedListener::isAboutToHear)) {
            changed.run();
        }
    }

    private void inputChanged() {
        changed.run();
    }

    void end() {
        own.remove(fromOwn);
        inputs.forEach(input -> input.remove(fromInput));
    }
}
