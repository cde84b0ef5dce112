package dev.ripple.fx.internal;

import dev.ripple.signals.Effect;
import javafx.beans.Observable;
import javafx.beans.property.ReadOnlyProperty;
import javafx.collections.ObservableList;
import javafx.css.Styleable;

/**
 * The half of a binding that knows its target, and that the target holds. It may refer to the view freely. The other
 * half is a {@link BindingEffect}. Only {@link #read} is tracked.
 */
public interface Binder {
    /** Returns what the binding works on: a property, an exported observable, a node, a menu item. */
    Object target();

    /** Tells whether nothing else may hold the target, so that the signals have to hold it and the binding. */
    default boolean isHeldByModel() {
        return target() instanceof Observable observable && Wrappers.isPropertyWrapper(observable);
    }

    /** Reads the signals, and returns whether the target needs {@link #apply}. The binding owns what this creates. */
    boolean read();

    /**
     * Makes the target hold both this and {@code binding}, and show the value. It follows the first read.
     *
     * @param binding the effect, which is collected unless the target holds it
     */
    void attach(Effect binding);

    /** Makes the target show what was last read. */
    void apply();

    /** Returns what traces and messages call the binding, such as {@code Label#total.text}. */
    default String name() {
        Object target = target();
        if (target instanceof ReadOnlyProperty<?> property) {
            return nameOf(property);
        }
        return target instanceof ObservableList ? "exported list" : nameOfBean(target);
    }

    /** Undoes as much of {@link #attach} as has happened, which may be nothing. */
    void detach();

    /** Returns a property's name after that of its bean, such as {@code Label#total.text}. */
    static String nameOf(ReadOnlyProperty<?> target) {
        Object bean = target.getBean();
        String name = target.getName() == null || target.getName().isEmpty() ? "property" : target.getName();
        return bean == null ? name : nameOfBean(bean) + "." + name;
    }

    /** Returns an object's class, and its id if it has one, such as {@code Label#total}. */
    static String nameOfBean(Object bean) {
        Class<?> type = bean.getClass();
        while (type.isAnonymousClass() || type.getName().startsWith("com.sun.javafx.")) {
            type = type.getSuperclass();
        }
        String id = bean instanceof Styleable styleable ? styleable.getId() : null;
        return id == null || id.isEmpty() ? type.getSimpleName() : type.getSimpleName() + "#" + id;
    }
}
