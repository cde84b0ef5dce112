package dev.ripple.fx.internal.imports;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The shared listeners of one thread, held weakly, oldest first. A dependent whose inputs JavaFX hides finds its source
 * here: it is the one that has changed and not yet said so.
 */
final class ListenerRegistry {
    private static final ThreadLocal<ListenerRegistry> CURRENT = ThreadLocal.withInitial(ListenerRegistry::new);

    private final ReferenceQueue<SharedListener> collected = new ReferenceQueue<>();
    /** Those that have no change listener. */
    private final Set<Entry> early = new LinkedHashSet<>();

    private @Nullable Entry newest;

    private ListenerRegistry() {}

    static Entry add(SharedListener listener) {
        ListenerRegistry registry = CURRENT.get();
        for (Object gone = registry.collected.poll(); gone != null; gone = registry.collected.poll()) {
            ((Entry) gone).remove();
        }
        return registry.new Entry(listener);
    }

    final class Entry extends WeakReference<SharedListener> {
        private @Nullable Entry older;
        private @Nullable Entry newer;

        private Entry(SharedListener listener) {
            super(listener, collected);
            older = newest;
            if (newest != null) {
                newest.newer = this;
            }
            newest = this;
            early.add(this);
        }

        void remove() {
            clear();
            early.remove(this);
            if (older != null) {
                older.newer = newer;
            }
            if (newer != null) {
                newer.older = older;
            } else {
                newest = older;
            }
        }

        void listensEarly() {
            early.add(this);
        }

        void makeOthersListenLate() {
            early.remove(this);
            List<Entry> others = List.copyOf(early);
            others.forEach(early::remove);
            early.add(this);
            for (Entry other : others) {
                SharedListener listener = other.get();
                if (listener != null) {
                    listener.listenLate();
                }
            }
        }

        /** Searches outwards, since a source is usually imported along with its dependents. */
        @Nullable SharedListener findAboutToAnnounce() {
            Entry back = older;
            Entry ahead = newer;
            while (back != null || ahead != null) {
                SharedListener found = ifAboutToAnnounce(back);
                found = found != null ? found : ifAboutToAnnounce(ahead);
                if (found != null) {
                    return found;
                }
                back = back == null ? null : back.older;
                ahead = ahead == null ? null : ahead.newer;
            }
            return null;
        }
    }

    private static @Nullable SharedListener ifAboutToAnnounce(@Nullable Entry entry) {
        SharedListener listener = entry == null ? null : entry.get();
        return listener != null && listener.isAboutToAnnounce() ? listener : null;
    }
}
