package dev.ripple.signals.inspect;

import dev.ripple.signals.Effect;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signal;
import dev.ripple.signals.engine.Inspection;
import dev.ripple.signals.engine.Node;
import dev.ripple.signals.engine.SourcePlace;
import dev.ripple.signals.engine.UserCode;
import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the application's fields that hold signals, by following what a node's body has captured. It only reads fields,
 * and passes over those that a module does not open.
 */
final class HoldingFields {
    private static final int MOST_OBJECTS = 64;
    private static final int MOST_READERS = 8;

    private static final ClassValue<List<Field>> READABLE = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> level = type; level != null && isFollowed(level); level = level.getSuperclass()) {
                for (Field field : level.getDeclaredFields()) {
                    boolean wanted = !Modifier.isStatic(field.getModifiers())
                            && !field.getType().isPrimitive();
                    if (wanted && field.trySetAccessible()) {
                        fields.add(field);
                    }
                }
            }
            return List.copyOf(fields);
        }
    };

    private HoldingFields() {}

    /** Searches from a node's own body, and from those of its first readers, as a Var has none. */
    static void findNear(NodeView node) {
        searchBody(node);
        if (Nodes.placeOf(node).field() == null) {
            Neighbours.readers(node, any -> true, Nodes::isInner, MOST_READERS)
                    .nodes()
                    .forEach(HoldingFields::searchBody);
        }
    }

    private static void searchBody(NodeView node) {
        Object body = Inspection.nodeOf(node).body();
        SourcePlace place = Nodes.placeOf(node);
        if (body == null || !place.seeksFields()) {
            return;
        }
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> waiting = new ArrayDeque<>(List.of(body));
        while (!waiting.isEmpty() && seen.size() < MOST_OBJECTS) {
            Object holder = waiting.removeFirst();
            if (!seen.add(holder)) {
                continue;
            }
            Class<?> type = holder.getClass();
            if (UserCode.isUsers(type) && (holder == body || type.isHidden())) {
                place.writtenIn(type.getNestHost().getSimpleName());
            }
            if (holder instanceof Reference<?> reference) {
                follow(reference.get(), waiting);
            }
            for (Field field : READABLE.get(type)) {
                Object value = read(field, holder);
                nodeOf(value).ifPresentOrElse(held -> name(held, field), () -> follow(value, waiting));
            }
        }
    }

    private static void follow(@Nullable Object value, Deque<Object> waiting) {
        if (value != null
                && (value instanceof Reference || isFollowed(value.getClass()))
                && !value.getClass().getPackageName().equals(Node.class.getPackageName())
                && !(value instanceof Node)) {
            waiting.addLast(value);
        }
    }

    private static boolean isFollowed(Class<?> type) {
        return UserCode.isUsers(type) || UserCode.isRipple(type);
    }

    private static void name(NodeView node, Field field) {
        Class<?> owner = field.getDeclaringClass();
        if (UserCode.isUsers(owner) && !owner.isHidden() && !owner.isAnonymousClass() && !field.isSynthetic()) {
            Nodes.placeOf(node).heldIn(owner.getSimpleName() + "." + field.getName());
        }
    }

    private static Optional<NodeView> nodeOf(@Nullable Object value) {
        if (value instanceof Signal<?> signal && UserCode.isRipple(value.getClass())) {
            return signal.node();
        }
        return value instanceof Effect effect && value instanceof Node ? Optional.of(effect.node()) : Optional.empty();
    }

    private static @Nullable Object read(Field field, Object holder) {
        try {
            return field.get(holder);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("The field was made accessible.", impossible);
        }
    }
}
