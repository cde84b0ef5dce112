package dev.ripple.signals.history;

import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The steps of a history. All of its state is in Vars, so a transaction rolls it back with the edits. */
@SuppressWarnings("NullAway") // It does not see that a Var of a nullable type takes null.
final class Timeline {
    private final ListVar<Step> steps = ListVar.empty();
    /** How many of the steps are done. The rest can be redone. */
    private final Var<Integer> done = Var.of(0);
    /** Stands for the state before the first step. */
    private final Var<Object> origin = Var.of(new Object());

    private final Var<Object> saved = Var.of(origin.peek());
    private final Var<Integer> limit;
    private final Var<@Nullable Open> open = Var.of(null);

    Timeline(int limit) {
        this.limit = Var.of(limit);
    }

    Optional<Step> lastDone() {
        return stepAt(done.get() - 1);
    }

    Optional<Step> firstUndone() {
        return stepAt(done.get());
    }

    boolean isSaved() {
        return position() == saved.get();
    }

    /** Adds a step, or merges it into the last. Edits that cancel out leave all as it was before them. */
    void add(Step step, Occasion occasion) {
        Open last = open.get();
        Open next;
        if (last != null && last.occasion().goesOnWith(occasion)) {
            rewind(last.before());
            next = new Open(last.step().then(step), last.occasion().extendedTo(occasion), last.before());
        } else {
            next = new Open(step, occasion, mark());
        }
        open.set(next);
        if (!next.step().edits.isEmpty()) {
            steps.removeRange(done.get(), steps.get().size());
            steps.add(next.step());
            done.set(done.get() + 1);
            trim();
        }
    }

    Mark mark() {
        return new Mark(steps.get(), done.get(), origin.get());
    }

    /** Puts the steps back as they were. The values are the caller's to put back. */
    void rewind(Mark to) {
        seal();
        steps.set(to.steps());
        done.set(to.done());
        origin.set(to.origin());
        trim();
    }

    void undo() {
        lastDone().ifPresent(step -> travel(step::undo, -1));
    }

    void redo() {
        firstUndone().ifPresent(step -> travel(step::redo, 1));
    }

    void seal() {
        open.set(null);
    }

    void markSaved() {
        seal();
        saved.set(position());
    }

    void clear() {
        seal();
        origin.set(position());
        steps.clear();
        done.set(0);
    }

    void limitTo(int count) {
        seal();
        limit.set(count);
        trim();
    }

    private void travel(Runnable restore, int direction) {
        seal();
        restore.run();
        done.set(done.get() + direction);
    }

    /** Forgets the oldest steps that are done and then, if that is not enough, the last that can be redone. */
    private void trim() {
        int oldest = Math.min(done.get(), steps.get().size() - limit.get());
        if (oldest > 0) {
            origin.set(steps.get().get(oldest - 1).outcome);
            steps.removeRange(0, oldest);
            done.set(done.get() - oldest);
        }
        steps.removeRange(Math.min(limit.get(), steps.get().size()), steps.get().size());
    }

    private Object position() {
        return lastDone().map(step -> step.outcome).orElseGet(origin);
    }

    private Optional<Step> stepAt(int index) {
        List<Step> all = steps.get();
        return index >= 0 && index < all.size() ? Optional.of(all.get(index)) : Optional.empty();
    }

    /** The last step while more can merge into it, and the timeline as it was before that step. */
    private record Open(Step step, Occasion occasion, Mark before) {}

    /** The steps at one moment. */
    record Mark(List<Step> steps, int done, Object origin) {}
}
