package dev.ripple.signals.engine;

import org.jspecify.annotations.Nullable;

/**
 * Lets the computeds of a container, such as the rows of a list view, create effects on behalf of whoever made the
 * container. What their runs create closes with that maker too, and its failures go to the maker's handlers.
 */
public final class OwnerHost {
    private final @Nullable Owner maker;
    /** Tells the run of an effect that made the container from its later ones. */
    private final int makerRun;

    private @Nullable OwnerGuard guard;

    /** A computed's body that may have a host. */
    public interface Hosted {
        /** Returns null if the body may create no effects. */
        @Nullable OwnerHost host();
    }

    /** Makes a host for the current owner, if there is one. */
    public OwnerHost() {
        maker = Owner.current(Confinement.current());
        makerRun = maker == null ? 0 : maker.runs;
    }

    /** Has the container read before a hosted effect runs again, so that none runs for a row that has left. */
    public void guardWith(ValueNode container) {
        guard = new OwnerGuard(container, true, maker == null ? null : maker.guard);
    }

    static @Nullable OwnerHost of(@Nullable Node reader) {
        return reader instanceof ValueNode && reader.body() instanceof Hosted hosted ? hosted.host() : null;
    }

    /** Returns the owner of one run. If the maker has closed, it closes before any of its effects starts. */
    Owner newOwner(Graph g, Node running) {
        if (maker != null) {
            Confinement.require(maker.graph, "create an effect in", running);
        }
        var owner = new Owner(g, maker);
        owner.guard = guard;
        if (maker != null && (maker.isClosed() || maker.runs != makerRun)) {
            g.agenda.close(g, owner);
        }
        return owner;
    }
}
