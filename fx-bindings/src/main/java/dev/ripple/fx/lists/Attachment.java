package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import java.lang.ref.WeakReference;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;

/**
 * Keeps some part of a node in step with a value. The node holds it and the model does not, as with {@link Fx#bind}. A
 * node has at most one of each class, so a new one replaces the old.
 */
abstract class Attachment<T> {
    private final Node node;
    private final ObjectProperty<T> value = new SimpleObjectProperty<>() {
        @Override
        protected void invalidated() {
            show(get());
        }
    };

    @SuppressWarnings("NullAway.Init") // Set by start.
    private Scope scope;

    Attachment(Node node) {
        this.node = node;
    }

    /** Is tracked. */
    abstract T read();

    abstract void show(T value);

    abstract void detach();

    final Scope start() {
        if (node.getProperties().get(getClass()) instanceof Attachment<?> earlier) {
            earlier.scope.close();
        }
        node.getProperties().put(getClass(), this);
        var weak = new WeakReference<Attachment<?>>(this);
        scope = Scope.of(() -> {
            Effect.onCleanup(() -> end(weak));
            Fx.bind(value, this::read);
        });
        return scope;
    }

    private static void end(WeakReference<Attachment<?>> weak) {
        Attachment<?> alive = weak.get();
        if (alive != null) {
            alive.node.getProperties().remove(alive.getClass());
            alive.detach();
        }
    }
}
