package dev.ripple.fx.internal;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.Scene;
import org.jspecify.annotations.Nullable;

/**
 * A node or scene that a signal follows without keeping it alive. A binding holds its inputs and a model holds the
 * binding, so an input that held its node would leak the view. The listeners are stored in the node instead.
 *
 * <pre>
 * model → binding → signal ⇢ node → listeners → signal        (⇢ is weak)
 * </pre>
 *
 * @param <A> the kind of thing that is followed
 */
public final class WeakHost<A> {
    private final WeakReference<A> subject;
    private final Function<A, Map<Object, Object>> storage;

    private WeakHost(A subject, Function<A, Map<Object, Object>> storage) {
        this.subject = new WeakReference<>(subject);
        this.storage = storage;
    }

    /** Returns a weak reference to {@code node}. */
    public static WeakHost<Node> of(Node node) {
        return new WeakHost<>(Objects.requireNonNull(node, "node"), Node::getProperties);
    }

    /** Returns a weak reference to {@code scene}. */
    public static WeakHost<Scene> of(Scene scene) {
        return new WeakHost<>(Objects.requireNonNull(scene, "scene"), Scene::getProperties);
    }

    /**
     * Has {@code cleanup}, which must capture nothing of the view, run on {@code target} when the running effect or scope
     * ends, unless the target was collected. The model reaches a scope's cleanups through any effect in it.
     */
    public static <T> void onCleanup(T target, Consumer<? super T> cleanup) {
        var weak = new WeakReference<>(target);
        Effect.onCleanup(() -> {
            T alive = weak.get();
            if (alive != null) {
                cleanup.accept(alive);
            }
        });
    }

    /** Returns the subject, or null once it has been collected. */
    public @Nullable A get() {
        return subject.get();
    }

    /** Runs {@code wiring}, which must not capture the subject, in a scope that the returned action closes. */
    public Runnable attach(Consumer<A> wiring) {
        NestedLoops.watch();
        A attached = get();
        var key = new Object();
        if (attached != null) {
            storage.apply(attached).put(key, Scope.detached(() -> wiring.accept(attached)));
        }
        return () -> {
            A alive = get();
            if (alive != null && storage.apply(alive).remove(key) instanceof Scope scope) {
                scope.close();
            }
        };
    }
}
