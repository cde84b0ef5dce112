package dev.ripple.fx.internal;

import javafx.beans.Observable;
import javafx.beans.property.ReadOnlyProperty;

/** Recognises the observables that JavaFX wraps around another, which holds them only weakly and cannot be reached. */
public final class Wrappers {
    private Wrappers() {}

    /** Tells whether a property comes from {@code asObject}, {@code integerProperty} or one of their kin. */
    public static boolean isPropertyWrapper(Observable observable) {
        Class<?> type = observable.getClass();
        return observable instanceof ReadOnlyProperty<?> property
                && property.getBean() == null
                && type.getName().startsWith("javafx.beans.property.")
                && type.isAnonymousClass();
    }

    /** Tells whether a collection is one of the unmodifiable, checked or synchronized views of {@code FXCollections}. */
    public static boolean isCollectionWrapper(Observable observable) {
        String name = observable.getClass().getName();
        return name.startsWith("javafx.collections.FXCollections$")
                || name.startsWith("com.sun.javafx.collections.Unmodifiable");
    }
}
