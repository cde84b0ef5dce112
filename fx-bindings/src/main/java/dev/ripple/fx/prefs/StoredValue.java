package dev.ripple.fx.prefs;

import dev.ripple.signals.Extensions;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Var;
import dev.ripple.signals.history.History;
import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.prefs.PreferenceChangeEvent;
import java.util.prefs.PreferenceChangeListener;
import java.util.prefs.Preferences;
import org.jspecify.annotations.Nullable;

/** Keeps a Var and one key of a preferences node in step, for as long as the Var lives. */
final class StoredValue<T> {
    private final Preferences node;
    private final String key;
    private final Supplier<T> load;
    private final Function<? super T, String> write;
    private final Var<T> model;

    /** The stored text that the Var stands for. The node's event thread reads it. */
    private volatile @Nullable String text;

    /** What the Var was last given from the node, which must not be written back. */
    private @Nullable T loaded;

    private StoredValue(
            Preferences node,
            String key,
            Supplier<T> load,
            Function<? super T, String> write,
            Var<T> model,
            @Nullable String text) {
        this.node = node;
        this.key = key;
        this.load = load;
        this.write = write;
        this.model = model;
        this.text = text;
    }

    /** Returns a Var from {@code create}, which starts with the result of {@code load}. */
    static <T, V extends Var<T>> V keep(
            Preferences node, String key, Supplier<T> load, Function<? super T, String> write, Function<T, V> create) {
        String text = node.get(key, null);
        V model = create.apply(load.get());
        model.named(key);
        var stored = new StoredValue<>(node, key, load, write, model, text);
        // No scope owns the effect, and a Var that is made in main or init still works on the JavaFX thread.
        Extensions.withoutClaiming(() -> Scope.detached(() -> model.watch((old, value) -> stored.store(value))));
        node.addPreferenceChangeListener(new Listener(stored));
        return model;
    }

    private void store(@Nullable T value) {
        boolean cameFromNode = value != null && Extensions.same(loaded, value);
        loaded = null;
        if (cameFromNode) {
            return;
        }
        String next = value == null ? null : write.apply(value);
        text = next;
        if (next == null) {
            node.remove(key);
        } else {
            node.put(key, next);
        }
    }

    private boolean isBehind() {
        return !Objects.equals(text, node.get(key, null));
    }

    /** Reads the node and not the event, which a later write of the Var's own may have outdated. */
    private T reload(T current) {
        if (!isBehind()) {
            return current;
        }
        text = node.get(key, null);
        T next = load.get();
        loaded = next;
        return next;
    }

    /** Is weak, as a node lives as long as the JVM. */
    private static final class Listener extends WeakReference<StoredValue<?>> implements PreferenceChangeListener {
        Listener(StoredValue<?> stored) {
            super(stored);
        }

        @Override
        public void preferenceChange(PreferenceChangeEvent event) {
            StoredValue<?> stored = get();
            try {
                if (stored == null) {
                    event.getNode().removePreferenceChangeListener(this);
                } else if (stored.key.equals(event.getKey())) {
                    reloadSoon(stored);
                }
            } catch (IllegalStateException | RejectedExecutionException unreachable) {
                // The node is removed, or the Var's thread takes no posts. Throwing would end the JDK's one event
                // thread.
            }
        }

        private static <T> void reloadSoon(StoredValue<T> stored) {
            if (stored.isBehind()) {
                History.ignoring(() -> stored.model.postUpdate(stored::reload));
            }
        }
    }
}
