package dev.ripple.fx.internal.imports;

import dev.ripple.fx.internal.Wrappers;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import javafx.beans.Observable;
import javafx.beans.binding.Binding;
import javafx.collections.transformation.TransformationList;

/** What JavaFX tells of the observables that another depends on. */
final class Dependencies {
    private Dependencies() {}

    /** Returns the observables behind this one, as far back as they are known. */
    static Set<Observable> rootsOf(Observable observable) {
        if (directOf(observable).isEmpty()) {
            return Set.of();
        }
        Set<Observable> inputs = Collections.newSetFromMap(new IdentityHashMap<>());
        var open = new ArrayDeque<Object>(directOf(observable));
        while (!open.isEmpty()) {
            if (open.remove() instanceof Observable input && inputs.add(input)) {
                open.addAll(directOf(input));
            }
        }
        inputs.removeIf(input -> !directOf(input).isEmpty());
        return inputs;
    }

    private static List<?> directOf(Observable observable) {
        if (observable instanceof TransformationList<?, ?> view) {
            return List.of(view.getSource());
        }
        return observable instanceof Binding<?> binding ? binding.getDependencies() : List.of();
    }

    /** Tells whether hidden inputs hold an observable only weakly. Those of {@code map} and its kin hold it strongly. */
    static boolean isWeaklyHeld(Observable observable) {
        return isWrapper(observable)
                && !(observable instanceof Binding
                        && observable.getClass().getName().startsWith("com.sun.javafx.binding."));
    }

    /** Tells whether an observable always follows others that it does not name. */
    static boolean isWrapper(Observable observable) {
        return observable instanceof Binding<?> binding
                ? binding.getDependencies().isEmpty()
                : Wrappers.isPropertyWrapper(observable) || Wrappers.isCollectionWrapper(observable);
    }
}
