package dev.ripple.fx;

import javafx.beans.property.ReadOnlyProperty;

/**
 * The half of a binding that knows its target, and that the target holds. The other half is a {@link Tether}. Only
 * {@link #read} is tracked.
 */
interface Tie {
    /** Reads the signals, and returns whether the target needs {@link #apply}. */
    boolean read();

    /**
     * Follows the first read. It makes the target show the value, and hold both this and {@code end}.
     *
     * @param end closes the binding, and is all that keeps its effect from being collected
     */
    void attach(Runnable end);

    void apply();

    /** Returns what traces and messages call the binding, such as {@code Label.text}. */
    String name();

    static String nameOf(ReadOnlyProperty<?> target) {
        Object bean = target.getBean();
        String name = target.getName() == null || target.getName().isEmpty() ? "property" : target.getName();
        return bean == null ? name : bean.getClass().getSimpleName() + "." + name;
    }

    /** Undoes as much of {@link #attach} as has happened, which may be nothing. */
    void detach();
}
