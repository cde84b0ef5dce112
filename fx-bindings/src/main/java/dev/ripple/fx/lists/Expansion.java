package dev.ripple.fx.lists;

import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The keys of a view's expanded items. The view holds it, so it outlasts the items and their binding. */
final class Expansion {
    private Set<@Nullable Object> keys = new HashSet<>();
    /** Is told when the user opens or closes an item. */
    @Nullable BiConsumer<@Nullable Object, Boolean> onToggle;
    /** Is told when the keys are replaced. */
    @Nullable Runnable onReplace;

    static Expansion of(Node view) {
        return (Expansion) view.getProperties().computeIfAbsent(Expansion.class, key -> new Expansion());
    }

    boolean contains(@Nullable Object key) {
        return keys.contains(key);
    }

    void toggle(@Nullable Object key, boolean expanded) {
        if ((expanded ? keys.add(key) : keys.remove(key)) && onToggle != null) {
            onToggle.accept(key, expanded);
        }
    }

    void replace(Set<?> next) {
        if (!keys.equals(next)) {
            keys = new HashSet<>(next);
            if (onReplace != null) {
                onReplace.run();
            }
        }
    }
}
