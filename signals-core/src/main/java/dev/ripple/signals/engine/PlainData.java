package dev.ripple.signals.engine;

import java.lang.reflect.Method;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How {@link Equality} compares the objects of one class.
 *
 * @param parts what a composite holds
 */
record PlainData(Kind kind, List<UnaryOperator<@Nullable Object>> parts) {
    enum Kind {
        /** Immutable, with an {@code equals} that covers all its data. */
        VALUE,
        /** A record, an optional or a pair, which is as plain as its parts. */
        COMPOSITE,
        /** A list, set or map, which is as plain as its items. */
        COLLECTION,
        /** A collection that can neither change nor be a view of one that does. */
        IMMUTABLE_COLLECTION,
        /** No plain data, so the same only as itself. */
        OTHER
    }

    /** By name, as the core does not depend on JavaFX. */
    private static final Map<String, Set<String>> VALUES_BY_PACKAGE = Map.ofEntries(
            values("java.lang", "String Boolean Character Byte Short Integer Long Float Double Class"),
            values("java.math", "BigDecimal BigInteger MathContext"),
            values("java.io", "File"),
            values("java.net", "URI"),
            values("java.nio.file.attribute", "FileTime"),
            values("java.util", "UUID Locale Currency OptionalInt OptionalLong OptionalDouble"),
            values("javafx.geometry", "Point2D Point3D Dimension2D Rectangle2D BoundingBox Insets"),
            values("javafx.scene.paint", "Color Stop LinearGradient RadialGradient"),
            values("javafx.scene.text", "Font"),
            values("javafx.scene.input", "KeyCodeCombination KeyCharacterCombination"),
            values("javafx.scene.control", "IndexRange"),
            values(
                    "javafx.scene.layout",
                    "Background BackgroundFill BackgroundPosition BackgroundSize CornerRadii"
                            + " Border BorderStroke BorderStrokeStyle BorderWidths"),
            values("javafx.util", "Duration"));

    private static final Set<String> PAIRS =
            Set.of("javafx.util.Pair", "java.util.KeyValueHolder", "java.util.AbstractMap$SimpleImmutableEntry");

    private static final ClassValue<PlainData> BY_CLASS = new ClassValue<>() {
        @Override
        protected PlainData computeValue(Class<?> type) {
            return classify(type);
        }
    };

    private PlainData(Kind kind) {
        this(kind, List.of());
    }

    static PlainData of(Class<?> type) {
        return BY_CLASS.get(type);
    }

    private static Map.Entry<String, Set<String>> values(String packageName, String classNames) {
        return Map.entry(packageName, Set.of(classNames.split(" ")));
    }

    private static PlainData classify(Class<?> type) {
        if (isValue(type)) {
            return new PlainData(Kind.VALUE);
        }
        if (type == Optional.class) {
            return new PlainData(Kind.COMPOSITE, List.of(PlainData::content));
        }
        if (PAIRS.contains(type.getName())) {
            Class<?> declaring = Map.Entry.class.isAssignableFrom(type) ? Map.Entry.class : type;
            return composite(List.of(method(declaring, "getKey"), method(declaring, "getValue")));
        }
        if (type.isRecord()) {
            return classifyRecord(type);
        }
        if (type.getName().startsWith("java.util.ImmutableCollections$")) {
            return new PlainData(Kind.IMMUTABLE_COLLECTION);
        }
        boolean known = type.getName().startsWith("java.util.") || Equality.Persistent.class.isAssignableFrom(type);
        boolean collection = List.class.isAssignableFrom(type)
                || Set.class.isAssignableFrom(type)
                || Map.class.isAssignableFrom(type);
        return new PlainData(known && collection ? Kind.COLLECTION : Kind.OTHER);
    }

    private static @Nullable Object content(@Nullable Object optional) {
        return optional instanceof Optional<?> present ? present.orElse(null) : null;
    }

    private static boolean isValue(Class<?> type) {
        String packageName = type.getPackageName();
        return Enum.class.isAssignableFrom(type)
                || Path.class.isAssignableFrom(type)
                || Charset.class.isAssignableFrom(type)
                || (!type.isArray() && (packageName.equals("java.time") || packageName.equals("java.time.chrono")))
                || VALUES_BY_PACKAGE.getOrDefault(packageName, Set.of()).contains(type.getSimpleName());
    }

    private static PlainData classifyRecord(Class<?> type) {
        if (!hasGeneratedEquals(type)) {
            return new PlainData(Kind.OTHER);
        }
        Optional<List<Method>> accessors = Records.accessorsOf(type);
        if (accessors.isPresent()) {
            return composite(accessors.get());
        }
        // Its module hides it, so only its declared types can vouch for its equals.
        return new PlainData(isAlwaysPlain(type, new ArrayList<>()) ? Kind.VALUE : Kind.OTHER);
    }

    /** The compiler's {@code equals} is final. A hand-written one that is final too is compared by its parts. */
    private static boolean hasGeneratedEquals(Class<?> record) {
        return Records.hasGenerated(record, "equals", Object.class);
    }

    private static boolean isAlwaysPlain(Class<?> type, List<Class<?>> enclosing) {
        if (!type.isRecord()) {
            return type.isPrimitive() || isValue(type);
        }
        if (enclosing.contains(type)) {
            return true;
        }
        enclosing.add(type);
        return hasGeneratedEquals(type)
                && Arrays.stream(type.getRecordComponents())
                        .allMatch(component -> isAlwaysPlain(component.getType(), enclosing));
    }

    private static PlainData composite(List<Method> accessors) {
        return new PlainData(
                Kind.COMPOSITE, accessors.stream().map(PlainData::part).toList());
    }

    private static UnaryOperator<@Nullable Object> part(Method accessor) {
        return whole -> {
            try {
                return accessor.invoke(whole);
            } catch (ReflectiveOperationException unreadable) {
                return new Object(); // The same as nothing else.
            }
        };
    }

    static Method method(Class<?> type, String name, Class<?>... parameters) {
        try {
            return type.getMethod(name, parameters);
        } catch (NoSuchMethodException e) {
            throw new LinkageError(type + " has no " + name, e);
        }
    }
}
