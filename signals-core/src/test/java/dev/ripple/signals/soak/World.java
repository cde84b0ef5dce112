package dev.ripple.signals.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One random program: what it has built, the moves that it can make, and what must hold of them. */
final class World {
    private static final int MOST_MOVES_IN_A_STEP = 12;

    final Random random;
    final Chaos chaos;
    final VirtualTime time;

    /** Vars that never hold a formula. */
    final List<Var<Integer>> plain = new ArrayList<>();

    final List<Var<Integer>> vars = new ArrayList<>();
    final List<Signal<Integer>> signals = new ArrayList<>();

    /** Every signal, of whatever type. */
    final List<Signal<?>> all = new ArrayList<>();

    /** What closes each thing that was opened. */
    final List<Runnable> closers = new ArrayList<>();

    /** What holds between any two steps. */
    final List<Runnable> laws = new ArrayList<>();

    /** What holds once callbacks no longer throw, and the weather has changed. */
    final List<Runnable> lawsWhenCalm = new ArrayList<>();

    /** What holds once nothing is under way. */
    final List<Runnable> lawsAtRest = new ArrayList<>();

    /** What the outside world has yet to answer. */
    final List<Runnable> answers = new ArrayList<>();

    /** The attachments and cleanups that are yet to be ended. */
    final List<Object> debts = new ArrayList<>();

    final List<String> log = new ArrayList<>();
    int transactions;

    private final List<Runnable> moves = new ArrayList<>();
    private int fuel;

    World(long seed, VirtualTime time) {
        this.time = time;

        random = new Random(new SplittableRandom(seed).nextLong());
        chaos = new Chaos(random);
    }

    /** Offers a move. Each program leaves out some, and so makes more of the others. */
    void offer(String name, int weight, Runnable move) {
        Runnable logged = () -> {
            log.add(name + " {");

            try {
                move.run();
            } finally {
                log.add("}");
            }
        };
        if (moves.isEmpty() || random.nextInt(3) > 0) {
            moves.addAll(Collections.nCopies(weight, logged));
        }
    }

    void step() {

        fuel = MOST_MOVES_IN_A_STEP;
        log.add("\n");
        chaos.survive(this::move);
        stopMoving();
    }

    void stopMoving() {
        fuel = 0;
    }

    /** Makes any move. Callbacks call this too, so moves happen inside effects, cleanups, listeners and timers. */
    void move() {
        if (fuel-- > 0) {
            pick(moves).run();
        }
    }

    /** The body of a callback that may have side effects. */
    void act(Chaos.Callback callback) {
        while (random.nextInt(3) == 0) {
            Signals.runUntracked(this::move);
        }
        chaos.strike(callback);
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    boolean isAtRest() {
        return answers.isEmpty() && time.pendingTimers() + time.pendingTasks() == 0;
    }

    int number() {
        return random.nextInt(6);
    }

    Duration duration() {
        return Duration.ofMillis(1 + random.nextInt(20));
    }

    void add(Signal<Integer> signal) {
        signals.add(signal);
        all.add(signal);
    }

    /** Adds a signal that, unless it fails, equals what plain code makes of its inputs. */
    <T, S extends Signal<T>> S modelled(String kind, S signal, Supplier<T> model) {
        String name = kind + all.size();
        signal.named(name);
        all.add(signal);
        laws.add(() -> ifReadable(signal, value -> assertThat(value).as(name).isEqualTo(model.get())));
        lawsWhenCalm.add(() -> ifReadable(
                model,
                value -> assertThat(catchThrowable(signal::get) instanceof Chaos.Planned)
                        .as("%s still fails", name)
                        .isFalse()));
        return signal;
    }

    <T> void ifReadable(Supplier<T> signal, Consumer<T> check) {
        var value = new ArrayList<T>();
        if (chaos.survive(() -> value.add(signal.get()))) {
            check.accept(value.get(0));
        }
    }

    /** Starts an effect. The flush may throw another's failure, so the handle is kept before that. */
    void keep(Supplier<Effect> start) {
        Signals.batch(() -> closers.add(start.get()::close));
    }

    /** Returns what must run exactly once before the program ends, and may then throw. */
    @SuppressWarnings("UnnecessaryStringBuilder") // It is a name that is equal only to itself.
    Runnable debt(Chaos.Callback callback, Runnable payment) {
        var debt = new StringBuilder(callback.name());
        debts.add(debt);
        return () -> {
            assertThat(debts.remove(debt)).as("%s runs only once", callback).isTrue();
            payment.run();
            act(callback);
        };
    }
}
