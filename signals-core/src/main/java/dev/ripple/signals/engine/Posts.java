package dev.ripple.signals.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Sends writes to their Vars' threads. The posts of one batch are sent together when it ends.
 *
 * <p>A Var that has joined no graph is written by the sender, under its {@linkplain WriteLocks lock}. But if the batch
 * also posts to a Var that has joined one, the write takes a <i>detour</i> through that graph's mailbox, so that both are
 * seen together. Later posts to the Var follow it there, to keep their order.
 */
public final class Posts {
    private Posts() {}

    /** Posts a write that ignores the old value. It takes the place of one that is still waiting. */
    public static void replace(ValueNode target, Runnable write) {
        post(target, true, write);
    }

    /** Posts a write that builds on the old value. Each runs once, in the order of posting. */
    public static void append(ValueNode target, Runnable write) {
        post(target, false, write);
    }

    /** Has the graph's next thread run a task, among its posts. */
    public static void appendTask(Graph graph, Vocabulary vocabulary, Runnable task) {
        graph.mailbox.add(vocabulary, List.of(new PostedWrite(null, false, null, task)));
    }

    private static void post(ValueNode target, boolean replaces, Runnable write) {
        Graph sender = Confinement.current();
        if (sender.depth > 0) {
            throw Writes.impure(sender, "post to '" + target.name() + "'", "Post from an effect");
        }
        var post = new PostedWrite(target, replaces, sender.origin.current, Cause.carry(write));
        Mailbox mailbox = mailboxFor(target);
        if (mailbox != null) {
            mailbox.requireReachable(target);
        }
        if (sender.batchDepth > 0) {
            holdBack(sender, post);
        } else if (mailbox != null && Confinement.hasJoined(target)) {
            mailbox.add(target.vocabulary(), List.of(post));
        } else {
            Flush.batch(sender, () -> send(sender, List.of(post)));
        }
    }

    private static void holdBack(Graph sender, PostedWrite post) {
        List<PostedWrite> outbox = sender.agenda.outbox;
        outbox.add(post);
        sender.due |= Agenda.POSTS;
        if (sender.transaction != null) {
            int index = outbox.size() - 1;
            sender.transaction.afterRollback(() -> outbox.subList(Math.min(index, outbox.size()), outbox.size())
                    .clear());
        }
    }

    /** Sends what a batch has held back. */
    static void sendOutbox(Graph sender) {
        List<PostedWrite> held = List.copyOf(sender.agenda.outbox);
        sender.agenda.outbox.clear();
        sender.due &= ~Agenda.POSTS;
        send(sender, held);
    }

    /** Gives each graph its share at once or, if the posts concern none, applies them here. */
    private static void send(Graph sender, List<PostedWrite> posts) {
        WriteLocks.withAllLocked(posts, () -> {
            Map<Mailbox, List<PostedWrite>> shares = share(posts);
            if (shares.isEmpty()) {
                apply(sender, posts);
            }
            shares.forEach((mailbox, share) -> sender.failures.add(sender, Flush.runIsolated(sender, () -> {
                ValueNode first = Objects.requireNonNull(share.get(0).target);
                mailbox.requireReachable(first);
                mailbox.add(first.vocabulary(), share);
            })));
        });
    }

    /** Starts again if a graph is handed over meanwhile, as its posts could otherwise end up in two shares. */
    private static Map<Mailbox, List<PostedWrite>> share(List<PostedWrite> posts) {
        Map<ValueNode, @Nullable Mailbox> routes = new LinkedHashMap<>();
        posts.forEach(post -> routes.computeIfAbsent(post.target, Posts::mailboxFor));
        Map<Mailbox, List<PostedWrite>> shares = new LinkedHashMap<>();
        if (!routes.isEmpty()) {
            Mailbox first = routes.values().iterator().next();
            for (PostedWrite post : posts) {
                shares.computeIfAbsent(routes.getOrDefault(post.target, first), key -> new ArrayList<>())
                        .add(post);
            }
        }
        return shares.keySet().stream().allMatch(mailbox -> mailbox.home() == mailbox) ? shares : share(posts);
    }

    /** Returns where the Var's posts go, or null if they need no other thread. */
    private static @Nullable Mailbox mailboxFor(ValueNode target) {
        PostedWrite earlier = target.extras == null ? null : target.extras.detoured;
        Mailbox detour = earlier == null ? null : earlier.detour;
        if (detour != null) {
            return detour.home();
        }
        Graph graph = target.graph;
        return graph.confinement.joinable ? graph.mailbox.home() : null;
    }

    /** Makes the writes, inside a batch and with their locks held. One that fails stops no other. */
    static void apply(Graph g, List<PostedWrite> posts) {
        Object outer = g.origin.current;
        for (PostedWrite post : posts) {
            g.failures.add(g, Flush.runIsolated(g, () -> {
                Graph home = post.target == null ? g : HandOver.home(post.target.graph);
                if (post.target != null && home != g && home.confinement.joinable) {
                    forward(post, post.target, home.mailbox);
                } else {
                    g.origin.switchTo(g, post.origin);
                    post.write.run();
                }
            }));
            post.detour = null;
        }
        g.origin.switchTo(g, outer);
    }

    /** Passes on a post whose Var has joined another graph during the detour. */
    private static void forward(PostedWrite post, ValueNode target, Mailbox mailbox) {
        mailbox.requireReachable(target);
        mailbox.add(target.vocabulary(), List.of(new PostedWrite(target, post.replaces, post.origin, post.write)));
    }
}
