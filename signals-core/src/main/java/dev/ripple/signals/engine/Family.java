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
    private final Function<? super S, @Nullable ValueNode> nodeOf;
    private final Map<K, Member<K, S>> members = new HashMap<>();
    private final ReferenceQueue<S> collected = new ReferenceQueue<>();

    /**
     * Makes a family whose members come from {@code factory}, which may ask for other members.
     *
     * @param nodeOf returns the node behind a member, if there is one
     */
    public Family(Function<? super K, ? extends S> factory, Function<? super S, @Nullable ValueNode> nodeOf) {
        this.factory = Objects.requireNonNull(factory, "factory");
        this.nodeOf = nodeOf;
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
        Graph g = Confinement.current();
        Node outer = g.familyReader;
        g.familyReader = g.reader;
        try {
            return Objects.requireNonNull(
                    factory.apply(key), () -> "The family's function returned null for " + key + ".");
        } finally {
            g.familyReader = outer;
        }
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
        var member = new Member<>(key, created, collected);
        members.put(key, member);
        ValueNode node = nodeOf.apply(created);
        if (node != null) {
            node.extras().membership = new Membership(member, created, node.extras().membership);
            member.held = node.strongReaders > 0 ? created : null;
        }
        return created;
    }

    static boolean isMember(ValueNode node) {
        return node.extras != null && node.extras.membership != null;
    }

    /** Holds a member while an effect depends on it. If it is a Var, nothing else may hold the two. */
    static void holdWhileRead(ValueNode node) {
        for (Membership at = node.extras == null ? null : node.extras.membership; at != null; at = at.earlier()) {
            at.member().held = node.strongReaders > 0 ? at.value() : null;
        }
    }

    /** Lets a node hold the member that it is behind, and find that member's entry in each family. */
    record Membership(
            Member<?, ?> member, Object value, @Nullable Membership earlier) {}

    static final class Member<K extends @Nullable Object, S> extends WeakReference<S> {
        final K key;

        @Nullable Object held;

        Member(K key, S member, ReferenceQueue<S> collected) {
            super(member, collected);
            this.key = key;
        }
    }
}
