package dev.ripple.fx.internal;

import javafx.beans.Observable;
import org.jspecify.annotations.Nullable;

/** Compares the values that pass between signals and JavaFX. */
public final class Values {
    private Values() {}

    /** Tells whether two values are interchangeable. Two observable lists are not, even while they are equal. */
    public static boolean same(@Nullable Object one, @Nullable Object other) {
        return one == other || (one != null && one.equals(other) && !(one instanceof Observable));
    }
}
