package dev.ripple.signals.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.history.Gesture;
import dev.ripple.signals.history.History;
import dev.ripple.signals.testing.WeakEffects;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Effects, scopes, batches, transactions, history and the passing of time. */
final class ControlMoves {
    private final World w;
    private final History history;
    private boolean advancing;

    ControlMoves(World w, Var<?> list) {
        this.w = w;
        history = History.of(w.plain.get(0), w.vars.get(0), w.vars.get(1), list);
        w.closers.add(history::close);
        w.all.addAll(List.of(history.canUndo(), history.redoLabel()));
        w.offer("effect", 6, () -> w.keep(this::effect));
        w.offer("watch", 1, () -> w.keep(() -> w.pick(w.all).watch((old, now) -> w.act(Chaos.Callback.WATCHER))));
        w.offer("scope", 1, () -> w.closers.add(Scope.of(this::block)::close));
        w.offer("handled", 1, () -> w.closers.add(Scope.of(this::block, this::handle)::close));
        w.offer("close", 4, () -> w.pick(w.closers).run());
        w.offer("batch", 3, () -> Signals.batch(this::block));
        w.offer("transaction", 2, () -> inTransaction(Signals::transaction, this::block));
        w.offer("rollback", 3, this::rollBack);
        w.offer("step", 1, () -> inTransaction(edits -> history.step("step", edits), this::block));
        w.offer("gesture", 1, this::gesture);
        w.offer("undo", 2, history::undo);
        w.offer("redo", 1, history::redo);
        w.offer(
                "timer",
                1,
                () -> w.closers.add(w.time.schedule(w.duration(), () -> w.act(Chaos.Callback.TIMER))::cancel));
        w.offer("advance", 6, this::advance);
    }

    private Effect effect() {
        Signal<?> input = w.pick(w.all);
        var seen = new ArrayList<Object>();
        Runnable body = () -> {
            seen.clear();
            Effect.onCleanup(w.debt(Chaos.Callback.CLEANUP, () -> {}));
            seen.add(input.get());
            w.act(Chaos.Callback.EFFECT);
        };
        Effect effect = w.laws.size() % 2 == 0 ? WeakEffects.of(body) : Effect.of(body); // The laws hold it.

        w.laws.add(() -> w.ifReadable(input, value -> {
            if (!effect.isClosed() && !seen.isEmpty()) {
                assertThat(seen).as("what an effect last saw of %s", input).containsExactly(value);
            }
        }));
        w.lawsWhenCalm.add(() -> w.ifReadable(input, value -> {
            if (!effect.isClosed()) {
                assertThat(seen).as("what a healed effect saw of %s", input).isNotEmpty();
            }
        }));
        return effect;
    }

    private void block() {
        for (int count = 1 + w.random.nextInt(4); count > 0; count--) {
            if (w.random.nextBoolean()) {
                w.chaos.survive(w::move);
            } else {
                w.move();
            }
        }
        w.chaos.strike(Chaos.Callback.BLOCK);
    }

    private void handle(Throwable failure) {
        w.chaos.vet(failure);
        w.act(Chaos.Callback.HANDLER);
    }

    private void inTransaction(Consumer<Runnable> transaction, Runnable body) {
        transaction.accept(() -> {
            w.transactions++;
            try {
                body.run();
            } finally {
                w.transactions--;
            }
        });
    }

    private void rollBack() {
        Signals.batch(() -> {
            List<Integer> before = w.plain.stream().map(Var::peek).toList();
            w.chaos.survive(() -> inTransaction(Signals::transaction, () -> {
                w.chaos.survive(this::block);
                w.stopMoving(); // A source that the rollback detaches would otherwise write.
                throw new Chaos.Unchecked();
            }));
            assertThat(w.plain.stream().map(Var::peek))
                    .as("the Vars after a rollback")
                    .isEqualTo(before);
        });
    }

    private void gesture() {
        Gesture gesture = history.begin("gesture");
        w.closers.add(w.random.nextBoolean() ? gesture::cancel : gesture::close);
    }

    /** A scheduler runs its tasks only between turns. */
    private void advance() {
        if (!advancing && Signals.isIdle()) {
            advancing = true;
            try {
                w.time.advance(w.duration());
            } finally {
                advancing = false;
            }
        }
    }
}
