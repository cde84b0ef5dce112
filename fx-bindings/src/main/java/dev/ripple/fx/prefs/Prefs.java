package dev.ripple.fx.prefs;

import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.LongVar;
import dev.ripple.signals.Var;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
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
 * <p>What other code in this JVM stores under the key reaches the Var a moment later, as a post does. The Var
 * belongs to the first thread that reads or writes it.
 */
public final class Prefs {
    private Prefs() {}

    /** Returns a Var that is kept under {@code key}. */
    public static Var<String> stringVar(Preferences node, String key, String fallback) {
        return varOf(node, key, fallback, text -> text, text -> text);
    }

    /** Returns a Var that is kept under {@code key}. */
    public static IntVar intVar(Preferences node, String key, int fallback) {
        return StoredValue.<Integer, IntVar>keep(
                node, key, () -> node.getInt(key, fallback), String::valueOf, IntVar::of);
    }

    /** Returns a Var that is kept under {@code key}. */
    public static LongVar longVar(Preferences node, String key, long fallback) {
        return StoredValue.<Long, LongVar>keep(
                node, key, () -> node.getLong(key, fallback), String::valueOf, LongVar::of);
    }

    /** Returns a Var that is kept under {@code key}. A stored number that is not finite gives the default. */
    public static DoubleVar doubleVar(Preferences node, String key, double fallback) {
        Supplier<Double> load = () -> {
            double stored = node.getDouble(key, fallback);
            return Double.isFinite(stored) ? stored : fallback;
        };
        return StoredValue.keep(node, key, load, String::valueOf, DoubleVar::of);
    }

    /** Returns a Var that is kept under {@code key}. */
    public static BooleanVar booleanVar(Preferences node, String key, boolean fallback) {
        return StoredValue.<Boolean, BooleanVar>keep(
                node, key, () -> node.getBoolean(key, fallback), String::valueOf, BooleanVar::of);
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
        Supplier<T> load = () -> {
            Optional<String> stored = Optional.ofNullable(node.get(key, null));
            try {
                return stored.<T>map(read).orElse(fallback);
            } catch (RuntimeException unreadable) {
                return fallback;
            }
        };
        return StoredValue.<T, Var<T>>keep(node, key, load, write, Var::of);
    }
}
