package dev.ripple.signals.collections;

import dev.ripple.signals.collections.persistent.Chunk;
import dev.ripple.signals.collections.persistent.Diff;
import dev.ripple.signals.collections.persistent.HunkBuilder;
import dev.ripple.signals.collections.persistent.KnownDiff;
import dev.ripple.signals.collections.persistent.PersistentList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a filter's versions from its cells. After a new verdict on many items, it works out the difference to the last
 * version in one walk along the source, which spares each reader a search by hash.
 */
final class FilteredVersions<E extends @Nullable Object> extends IncrementalView<PersistentList<E>>
        implements Function<ItemResults.State, List<E>> {
    private final Compaction compaction = new Compaction();
    // A rollback leaves these three as they are. They still fit each other, so the difference is right for that
    // version.
    private Chunk lastItems = Chunk.EMPTY;
    private Chunk lastCells = Chunk.EMPTY;
    private PersistentList<E> last = PersistentList.empty();

    @Override
    public List<E> apply(ItemResults.State state) {
        Chunk passed = compaction.of(state.cells);
        boolean manyVerdicts =
                state.cells != lastCells || Diff.isMany(Math.abs(passed.size - last.size()), lastItems.size / 8);
        if (state.items.tree == lastItems && manyVerdicts) {
            last = update(last, state.items, passed);
        } else {
            abandon();
            last = passed == last.tree ? last : new PersistentList<>(passed);
        }
        lastItems = state.items.tree;
        lastCells = state.cells;
        return last;
    }

    /** Goes by the first, middle and last item of the last version. */
    boolean mostItemsHaveComputeds() {
        return lastCells.size > 0
                && IntStream.of(0, lastCells.size / 2, lastCells.size - 1)
                        .allMatch(index -> lastCells.get(index) instanceof ItemComputed);
    }

    @Override
    PersistentList<E> advance(ViewUpdate<PersistentList<E>> update) {
        var passed = (Chunk) update.function;
        KnownDiff difference = HunkBuilder.betweenSelections(
                update.step(lastItems::toArray),
                update.step(update.from.tree::toArray),
                update.step(passed::toArray),
                update);
        return update.from.followedBy(passed, difference);
    }
}
