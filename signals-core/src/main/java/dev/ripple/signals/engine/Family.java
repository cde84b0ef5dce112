package dev.ripple.signals.engine;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One member for each key, made on demand and forgotten once nothing uses it. Any thread may ask for a member.
 *
 * @param <K> the type of the keys, which are compared by {@code equals} and may be null
 * @param <S> the type of the members
 */
public final class Family<K extends @Nullable Object, S> implements Function<K, S> {
    private final Function<? super K, ? extends S> factory;
    private final Map<K, Member<K, S>> members = new HashMap<>();
    private final ReferenceQueue<S> collected = new ReferenceQueue<>();

    /** Makes a family whose members come from {@code factory}, which may ask for other members. */
    public Family(Function<? super K, ? extends S> factory) {
        this.factory = Objects.requireNonNull(factory, "factory");
    }

    @Override
    public S apply(K key) {
        S known = find(key);
        return known != null ? known : add(key, create(key));
    }

    /** Returns the key's member if it is in use, and makes none. */
    public synchronized @Nullable S find(K key) {
        Member<K, S> member = members.get(key);
        return member == null ? null : member.get();
    }

    private S create(K key) {
        return Objects.requireNonNull(factory.apply(key), () -> "The family's function returned null for " + key + ".");
    }

    /** Returns the member that another thread has added meanwhile, if there is one. */
    private synchronized S add(K key, S created) {
        for (Object gone = collected.poll(); gone != null; gone = collected.poll()) {
            members.remove(((Member<?, ?>) gone).key, gone);
        }
        S known = find(key);
        if (known != null) {
            return known;
        }
        members.put(key, new Member<>(key, created, collected));
        return created;
    }

    private static final class Member<K extends @Nullable Object, S> extends WeakReference<S> {
        final K key;

        Member(K key, S member, ReferenceQueue<S> collected) {
            super(member, collected);
            this.key = key;
        }
    }
}
