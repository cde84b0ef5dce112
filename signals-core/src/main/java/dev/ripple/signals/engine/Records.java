package dev.ripple.signals.engine;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What reflection tells of a record class. */
public final class Records {
    private Records() {}

    /** Returns the accessors of a record's components, or nothing if its module hides them. */
    public static Optional<List<Method>> accessorsOf(Class<?> record) {
        List<Method> accessors = Arrays.stream(record.getRecordComponents())
                .map(RecordComponent::getAccessor)
                .toList();
        return accessors.stream().allMatch(Method::trySetAccessible) ? Optional.of(accessors) : Optional.empty();
    }

    /** Tells whether the compiler wrote one of {@link Object}'s methods, which makes it final. So may a programmer. */
    public static boolean hasGenerated(Class<?> record, String method, Class<?>... parameters) {
        return Modifier.isFinal(PlainData.method(record, method, parameters).getModifiers());
    }
}
