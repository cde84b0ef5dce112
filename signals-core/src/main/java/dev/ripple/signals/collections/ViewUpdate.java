package dev.ripple.signals.collections;

import dev.ripple.signals.collections.persistent.PersistentList;
import dev.ripple.signals.collections.persistent.Progress;
import dev.ripple.signals.engine.Hooks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The work of bringing an {@link IncrementalView} from its published state up to date. It goes in passes, each from one
 * state to the state for one version of the source. Nothing that it does shows until it is finished.
 */
final class ViewUpdate<S> extends Progress {
    final S published;
    final Object function;

    /** What the current pass starts from, and the version that it is for. */
    S from;

    PersistentList<?> items;
    /** The version that the source had when the work last went on. */
    PersistentList<?> lastSeen;
    /** The signals that the finished work relies on. */
    SharedReads shared = SharedReads.NONE;
    /** Whether the current pass has been paused, so that signals may have changed in the middle of it. */
    boolean wasPaused;
    /** False once the work has done something that its steps do not record. */
    boolean resumable = true;
    /** How many passes came before the current one. */
    int passes;

    private @Nullable List<ItemComputed> opened;
    private @Nullable List<ItemComputed> dropped;

    ViewUpdate(S published, PersistentList<?> items, Object function, boolean mayPause) {
        super(mayPause);
        this.published = published;
        this.function = function;
        this.items = items;
        from = published;
        lastSeen = items;
    }

    void resume(PersistentList<?> current) {
        rewind();
        lastSeen = current;
        wasPaused = true;
    }

    void nextPass(S reached) {
        forget();
        from = reached;
        items = lastSeen;
        wasPaused = false;
        passes++;
    }

    /** Notes the signals whose change makes this work void, and returns them. */
    SharedReads relyOn(SharedReads signals) {
        shared = signals;
        return signals;
    }

    /** Notes a new cell. What it owns closes if this work is abandoned. */
    void opened(@Nullable Object cell) {
        opened = plus(opened, cell);
    }

    /** Notes a cell that is no longer needed. What it owns closes when this work is finished. */
    void dropped(@Nullable Object cell) {
        dropped = plus(dropped, cell);
    }

    void finish() {
        releaseAll(dropped);
        abandonAfterRollback();
    }

    void abandon() {
        releaseAll(opened);
        abandonAfterRollback();
    }

    /** A rollback puts back the published state, but does not know of the cells that earlier slices have opened. */
    private void abandonAfterRollback() {
        if (mayPause() && opened != null) {
            Hooks.afterRollback(this::abandon);
        }
    }

    private static @Nullable List<ItemComputed> plus(@Nullable List<ItemComputed> cells, @Nullable Object cell) {
        if (!(cell instanceof ItemComputed computed) || !computed.ownsAnything()) {
            return cells;
        }
        List<ItemComputed> all = cells == null ? new ArrayList<>() : cells;
        all.add(computed);
        return all;
    }

    private static void releaseAll(@Nullable List<ItemComputed> cells) {
        if (cells != null) {
            cells.forEach(ItemComputed::release);
        }
    }
}
