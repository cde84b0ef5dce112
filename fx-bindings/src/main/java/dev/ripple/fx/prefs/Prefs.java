package dev.ripple.fx.prefs;

import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.LongVar;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Var;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.prefs.Preferences;

/**
 * Vars that are kept in {@link Preferences}. Each starts from the stored value, or from its default if none is stored or
 * that cannot be read. Each change is stored, for as long as the Var lives. Null removes the stored value.
 *
 * <pre>{@code
 * var prefs = Preferences.userNodeForPackage(Editor.class);
 * DoubleVar zoom = Prefs.doubleVar(prefs, "zoom", 1.0);
 * }</pre>
 *
 * <p>Make one Var for each key, and share it. It does not hear of what others store under that key.
 */
public final class Prefs {
    private Prefs() {}

    /** Returns a Var that is kept under {@code key}. */
    public static Var<String> stringVar(Preferences node, String key, String fallback) {
        return varOf(node, key, fallback, text -> text, text -> text);
    }

    /** Returns a Var that is kept under {@code key}. */
    public static IntVar intVar(Preferences node, String key, int fallback) {
        return keep(node, key, IntVar.of(node.getInt(key, fallback)), (Integer value) -> value.toString());
    }

    /** Returns a Var that is kept under {@code key}. */
    public static LongVar longVar(Preferences node, String key, long fallback) {
        return keep(node, key, LongVar.of(node.getLong(key, fallback)), (Long value) -> value.toString());
    }

    /** Returns a Var that is kept under {@code key}. A stored number that is not finite gives the default. */
    public static DoubleVar doubleVar(Preferences node, String key, double fallback) {
        double stored = node.getDouble(key, fallback);
        return keep(
                node,
                key,
                DoubleVar.of(Double.isFinite(stored) ? stored : fallback),
                (Double value) -> value.toString());
    }

    /** Returns a Var that is kept under {@code key}. */
    public static BooleanVar booleanVar(Preferences node, String key, boolean fallback) {
        return keep(node, key, BooleanVar.of(node.getBoolean(key, fallback)), (Boolean value) -> value.toString());
    }

    /** Returns a Var that is kept under {@code key}, by the constant's name. */
    public static <E extends Enum<E>> Var<E> enumVar(Preferences node, String key, E fallback) {
        return varOf(node, key, fallback, Enum::name, name -> Enum.valueOf(fallback.getDeclaringClass(), name));
    }

    /**
     * Returns a Var of any type that is kept under {@code key}.
     *
     * @param write turns a value into text, of at most {@link Preferences#MAX_VALUE_LENGTH} characters
     * @param read turns the stored text back. If it throws or returns null, the Var starts from the default.
     */
    public static <T> Var<T> varOf(
            Preferences node,
            String key,
            T fallback,
            Function<? super T, String> write,
            Function<String, ? extends T> read) {
        Objects.requireNonNull(write, "write");
        Objects.requireNonNull(read, "read");
        Optional<String> stored = Optional.ofNullable(node.get(key, null));
        T initial;
        try {
            initial = stored.<T>map(read).orElse(fallback);
        } catch (RuntimeException unreadable) {
            initial = fallback;
        }
        return keep(node, key, Var.of(initial), write);
    }

    private static <T, V extends Var<T>> V keep(
            Preferences node, String key, V model, Function<? super T, String> write) {
        model.named(key);
        // No scope owns the effect, and a Var that is made in main or init still works on the JavaFX thread.
        Extensions.withoutClaiming(() -> Scope.detached(() -> model.watch((old, value) -> {
            if (value == null) {
                node.remove(key);
            } else {
                node.put(key, write.apply(value));
            }
        })));
        return model;
    }
}
