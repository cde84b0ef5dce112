package dev.ripple.signals.engine;

import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The default test of whether a value is new. Two values are the same if they are one object, or equal as {@linkplain
 * PlainData plain data}. Anything in doubt is a change, so new data is never hidden.
 */
public final class Equality {
    /** Data that is nested deeper, or contains itself, counts as changed. */
    private static final int MAX_DEPTH = 200;

    private static final Equality USUAL = new Equality(true);
    private static final Equality AFTER_MUTATION = new Equality(false);

    /** False after a change in place, when an object that is mutable may differ from its former self. */
    private final boolean trustsMutable;

    private Equality(boolean trustsMutable) {
        this.trustsMutable = trustsMutable;
    }

    /** An immutable list, set or map of the library's own, which can skip the parts that two versions share. */
    public interface Persistent {
        /** Tells whether {@code other}, which is of the same class, holds the {@linkplain #same same} items in order. */
        boolean isSameAs(Object other);
    }

    /** Tells whether {@code next} is no news to a reader that has seen {@code old}. */
    public static boolean same(@Nullable Object old, @Nullable Object next) {
        return old == next || USUAL.compare(old, next, 0);
    }

    /** Tells whether a value is plain data that has no parts, such as a string, a number or null. */
    public static boolean isSimple(@Nullable Object value) {
        // A record that its module hides is compared as one value, but has parts all the same.
        return value == null
                || (!(value instanceof Record) && PlainData.of(value.getClass()).kind() == PlainData.Kind.VALUE);
    }

    /** Compares two results that may hold an object which was changed in place between them. */
    static boolean sameAfterMutation(@Nullable Object old, @Nullable Object next) {
        return AFTER_MUTATION.compare(old, next, 0);
    }

    private boolean compare(@Nullable Object a, @Nullable Object b, int depth) {
        if (a == null || b == null || (a == b && trustsMutable)) {
            return a == b;
        }
        if (a instanceof String || a instanceof Integer || a instanceof Double || a instanceof Boolean) {
            return a.equals(b); // Spares the commonest values the look-up.
        }
        PlainData type = PlainData.of(a.getClass());
        return depth < MAX_DEPTH
                && switch (type.kind()) {
                    case VALUE -> a.getClass() == b.getClass() && a.equals(b);
                    case COMPOSITE -> a.getClass() == b.getClass() && compareParts(type, a, b, depth + 1);
                    case COLLECTION, IMMUTABLE_COLLECTION ->
                        isTrustedCollection(type.kind())
                                && (a.getClass() == b.getClass()
                                        || isTrustedCollection(
                                                PlainData.of(b.getClass()).kind()))
                                && compareCollections(a, b, depth + 1);
                    case OTHER -> false;
                };
    }

    private boolean compareParts(PlainData type, Object a, Object b, int depth) {
        for (UnaryOperator<@Nullable Object> part : type.parts()) {
            if (!compare(part.apply(a), part.apply(b), depth)) {
                return false;
            }
        }
        return true;
    }

    private boolean isTrustedCollection(PlainData.Kind kind) {
        return kind == PlainData.Kind.IMMUTABLE_COLLECTION || (kind == PlainData.Kind.COLLECTION && trustsMutable);
    }

    private boolean compareCollections(Object a, Object b, int depth) {
        if (a instanceof Persistent version && a.getClass() == b.getClass()) {
            return version.isSameAs(b);
        }
        if (a instanceof List<?> left && b instanceof List<?> right) {
            return left.size() == right.size() && compareInOrder(left, right, depth);
        }
        if (a instanceof Set<?> left && b instanceof Set<?> right) {
            return compareKeys(left, right, depth);
        }
        return a instanceof Map<?, ?> left && b instanceof Map<?, ?> right && compareMaps(left, right, depth);
    }

    private boolean compareMaps(Map<?, ?> a, Map<?, ?> b, int depth) {
        if (a.size() != b.size()) {
            return false;
        }
        if (compareInOrder(a.keySet(), b.keySet(), depth)) {
            return compareInOrder(a.values(), b.values(), depth);
        }
        return compareInAnyOrder(a.keySet(), b.keySet(), depth)
                && a.entrySet().stream().allMatch(entry -> compare(entry.getValue(), b.get(entry.getKey()), depth));
    }

    private boolean compareKeys(Set<?> a, Set<?> b, int depth) {
        return a.size() == b.size() && (compareInOrder(a, b, depth) || compareInAnyOrder(a, b, depth));
    }

    private boolean compareInOrder(Collection<?> a, Collection<?> b, int depth) {
        Iterator<?> others = b.iterator();
        for (Object item : a) {
            if (!others.hasNext() || !compare(item, others.next(), depth)) {
                return false;
            }
        }
        return true;
    }

    /** Pairs the items by {@code equals}. A set that promises an order has changed if that has. */
    private boolean compareInAnyOrder(Set<?> a, Set<?> b, int depth) {
        if (isOrdered(a) || isOrdered(b)) {
            return false;
        }
        var unpaired = new HashMap<@Nullable Object, @Nullable Object>();
        b.forEach(item -> unpaired.put(item, item));
        return a.stream().allMatch(item -> unpaired.containsKey(item) && compare(item, unpaired.remove(item), depth));
    }

    private static boolean isOrdered(Set<?> set) {
        return set.spliterator().hasCharacteristics(Spliterator.ORDERED);
    }
}
