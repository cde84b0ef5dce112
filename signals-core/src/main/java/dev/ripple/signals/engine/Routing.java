package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.DEFERRED;
import static dev.ripple.signals.engine.Flags.EMPTY;
import static dev.ripple.signals.engine.Flags.FAILED;
import static dev.ripple.signals.engine.Flags.NOTIFIED;
import static dev.ripple.signals.engine.Flags.OBSERVED;
import static dev.ripple.signals.engine.Flags.ROUTED;
import static dev.ripple.signals.engine.Flags.ROUTED_THRICE;
import static dev.ripple.signals.engine.Flags.ROUTED_TWICE;
import static dev.ripple.signals.engine.Flags.ROUTER;
import static dev.ripple.signals.engine.Flags.UNSETTLED;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Lets a computed with very many readers say which of them a change concerns, as a selection concerns two rows.
 *
 * <p>A mark stops at such a <i>router</i>. Before the next effect runs, or an outermost read needs it, the router is
 * brought up to date, and marks the readers that it names. Until then nothing downstream can trust its marks, so those
 * nodes are flagged {@link Flags#ROUTED} and check their inputs when read, as unobserved nodes do.
 *
 * <p>A node's <i>level</i> counts the routers on the way to it, up to three. Routers are settled lowest level first, and
 * nodes below that level are trusted. Else settling one would check all the nodes between it and an earlier one.
 */
public final class Routing {
    /** Up to so many readers are simply marked, which keeps the router as lazy as any computed. */
    private static final int FEW_READERS = 16;

    /** Stands for a result that is no value, and so concerns all readers. */
    private static final Object NO_VALUE = new Object();

    private final Router router;

    /** The results that readers may have seen since marks were first held back. Empty while none are. */
    private final List<@Nullable Object> seen = new ArrayList<>();

    /** Names the readers whose results may differ between two values. */
    @FunctionalInterface
    public interface Router {
        /** Gives {@code mark} each such reader. */
        void route(@Nullable Object old, @Nullable Object next, Consumer<ValueNode> mark);
    }

    private Routing(Router router) {
        this.router = router;
    }

    /** Makes a new computed a router. */
    public static void install(ValueNode computed, Router router) {
        computed.extras().routing = new Routing(router);
        computed.flags |= ROUTER | ROUTED;
    }

    /** Raises the level of a node that has gained a routed input, and of all that is downstream of it. */
    static void spread(ValueNode input, Node reader) {
        if (raise(input, reader) && ((ValueNode) reader).readerEnd > 0) {
            var raised = new ArrayDeque<ValueNode>();
            for (var node = (ValueNode) reader; node != null; node = raised.poll()) {
                for (int slot = 0; slot < node.readerEnd; slot++) {
                    Node next = node.reader(slot);
                    if (next != null && raise(node, next)) {
                        raised.add((ValueNode) next);
                    }
                }
            }
        }
    }

    /** Returns whether the reader's level was too low. */
    private static boolean raise(ValueNode input, Node reader) {
        int level = input.flags & (ROUTED | ROUTED_TWICE | ROUTED_THRICE);
        if (reader.has(ROUTER)) {
            level |= input.has(ROUTED_TWICE) ? ROUTED_THRICE : ROUTED_TWICE;
        }
        boolean tooLow = reader instanceof ValueNode && (level & ~reader.flags) != 0;
        reader.flags |= tooLow ? level : 0;
        return tooLow;
    }

    /** Follows the marking of a router, and returns whether the mark stops there. */
    static boolean holdsBack(Graph g, ValueNode node) {
        // Any change of a failure concerns all readers, and in a cycle, holding it back would never end.
        boolean holds = !node.has(DEFERRED | FAILED) && node.readerCount() > FEW_READERS;
        if (holds || !of(node).seen.isEmpty()) {
            noteResult(g, node);
        }
        return holds;
    }

    /** Precedes a router's run. While marks are held back anywhere, it may change without having been marked. */
    static void beforeRun(Graph g, ValueNode node) {
        if ((g.due & Agenda.ROUTERS) != 0
                && node.has(OBSERVED)
                && !(node.has(NOTIFIED) && of(node).seen.isEmpty())) {
            noteResult(g, node);
        }
    }

    private static void noteResult(Graph g, ValueNode node) {
        List<@Nullable Object> seen = of(node).seen;
        if (seen.isEmpty()) {
            g.agenda.routers.add(g, node);
        }
        seen.add(node.has(EMPTY | FAILED) ? NO_VALUE : node.storedValue());
    }

    static void settleAll(Graph g) {
        while ((g.due & Agenda.ROUTERS) != 0) {
            settleNext(g);
        }
    }

    /** Brings the first waiting router up to date, and marks the readers that its changes concern. */
    static void settleNext(Graph g) {
        ArrayDeque<ValueNode> queue = g.agenda.routers.lowest();
        ValueNode node = queue.element();
        if (node.has(OBSERVED) && !node.has(DEFERRED) && node.isOutdated(g)) {
            Pull.update(g, node, 0);
        }
        noteResult(g, node);
        Routing routing = of(node);
        List<@Nullable Object> results = new ArrayList<>(routing.seen);
        routing.seen.clear();
        queue.remove();
        g.agenda.routers.update(g);
        boolean concernsAll = node.has(UNSETTLED) || results.contains(NO_VALUE);
        if (concernsAll || Flush.runIsolated(g, () -> routing.route(g, results)) != null) {
            Mark.readers(g, node);
        }
    }

    private void route(Graph g, List<@Nullable Object> results) {
        for (int index = 1; index < results.size(); index++) {
            if (results.get(index - 1) != results.get(index)) {
                router.route(results.get(index - 1), results.get(index), reader -> {
                    if (reader.has(OBSERVED)) {
                        Mark.stale(g, reader);
                    }
                });
            }
        }
    }

    private static Routing of(ValueNode router) {
        return Objects.requireNonNull(router.extras().routing);
    }
}
