package dev.ripple.fx.prefs;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.history.History;
import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.prefs.PreferenceChangeEvent;
import java.util.prefs.PreferenceChangeListener;
import java.util.prefs.Preferences;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a Var and one key of a preferences node in step. It stands for the Var as the one member of a family. So the Var
 * holds it, and the node holds both only while an effect of the user's reads the Var.
 */
final class StoredValue<T> implements Signal<T>, Extensions.Binding {
    private final Preferences node;
    private final String key;
    private final Supplier<T> load;
    private final Function<? super T, String> write;
    private final Var<T> model;

    /** Gives a new object for each change of the Var, also for one in place. */
    private final Signal<Object> version;

    private final IntVar news = IntVar.of(0).named("ripple:preference events");

    @SuppressWarnings("UnusedVariable") // Nothing else holds it.
    private @Nullable Effect effect;

    /** The stored text that the Var stands for. The node's event thread reads it. */
    private volatile @Nullable String text;

    private @Nullable Object storedVersion;

    private StoredValue(
            Preferences node, String key, Supplier<T> load, Function<? super T, String> write, Var<T> model) {
        this.node = node;
        this.key = key;
        this.load = load;
        this.write = write;
        this.model = model;
        version = model.map(value -> new Object()).named("ripple:preference version");
    }

    /** Returns a Var from {@code create}, which starts with the result of {@code load}. */
    static <T, V extends Var<T>> V keep(
            Preferences node, String key, Supplier<T> load, Function<? super T, String> write, Function<T, V> create) {
        String text = node.get(key, null);
        V model = create.apply(load.get());
        model.named(key);
        var stored = new StoredValue<>(node, key, load, write, model);
        stored.text = text;
        node.addPreferenceChangeListener(new Listener(stored));
        // No scope owns the effect, and a Var that is made in main or init still works on the JavaFX thread.
        Extensions.withoutClaiming(() -> Scope.detached(() -> Extensions.bind(stored)));
        return model;
    }

    @Override
    public void opening(Effect opened) {
        effect = opened;
    }

    @Override
    public boolean read() {
        news.getAsInt();
        Object now = version.get();
        storedVersion = storedVersion == null ? now : storedVersion;
        return true;
    }

    /** The Var's own change wins over news of another's. What came from the node is not written back. */
    @Override
    public void apply() {
        if (version.peek() != storedVersion) {
            store(model.peek());
        } else if (isBehind()) {
            text = node.get(key, null);
            History.ignoring(() -> model.set(load.get()));
        }
        storedVersion = version.peek();
    }

    private void store(@Nullable T value) {
        String next = value == null ? null : write.apply(value);
        text = next;
        if (next == null) {
            node.remove(key);
        } else {
            node.put(key, next);
        }
    }

    private boolean isBehind() {
        try {
            return !Objects.equals(text, node.get(key, null));
        } catch (IllegalStateException removed) {
            return false;
        }
    }

    @Override
    public void closed() {}

    @Override
    public String name() {
        return "stored " + key;
    }

    @Override
    public T get() {
        return model.get();
    }

    @Override
    public T peek() {
        return model.peek();
    }

    @Override
    public Signal<T> named(String name) {
        return model.named(name);
    }

    @Override
    public Optional<NodeView> node() {
        return model.node();
    }

    /** Is weak, as a node lives as long as the JVM. */
    private static final class Listener extends WeakReference<StoredValue<?>> implements PreferenceChangeListener {
        private final Function<String, StoredValue<?>> family = Signals.family(key -> Objects.requireNonNull(get()));

        Listener(StoredValue<?> stored) {
            super(stored);
            var unused = family.apply(stored.key);
        }

        @Override
        public void preferenceChange(PreferenceChangeEvent event) {
            StoredValue<?> stored = get();
            try {
                if (stored == null) {
                    event.getNode().removePreferenceChangeListener(this);
                } else if (stored.key.equals(event.getKey()) && stored.isBehind()) {
                    stored.news.postUpdate(count -> count + 1);
                }
            } catch (IllegalStateException | RejectedExecutionException unreachable) {
                // The node is gone, or the Var's thread takes no posts. Throwing would end the JDK's event thread.
            }
        }
    }
}
