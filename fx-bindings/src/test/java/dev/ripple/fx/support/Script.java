package dev.ripple.fx.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.history.History;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * One run of a random test: a model with a plain twin, the writes and gestures that may happen, and what must hold after
 * each. Everything here runs on the JavaFX thread.
 */
public final class Script {
    public final Random random;

    private final List<Action> writes = new ArrayList<>();
    private final List<Action> gestures = new ArrayList<>();
    private final List<Runnable> checks = new ArrayList<>();
    private final List<Value<?>> values = new ArrayList<>();
    private final History history = History.of();
    private final Deque<List<Object>> past = new ArrayDeque<>();
    private final Deque<List<Object>> future = new ArrayDeque<>();
    final List<String> log = new ArrayList<>();

    private record Action(String name, Runnable run) {}

    /** A Var, and the plain value that only the test's own writes and gestures change. */
    public static final class Value<T> {
        public final Var<T> var;
        public T plain;

        private Value(Var<T> var) {
            this.var = var;
            plain = var.peek();
        }

        /** Writes as the program does. */
        public void set(T value) {
            plain = value;
            var.set(value);
        }

        @SuppressWarnings("unchecked")
        private void restore(Object value) {
            plain = (T) value;
        }
    }

    Script(long seed) {
        random = new Random(seed);
    }

    /** Adds a Var that is undone and redone, and must always equal its plain twin. */
    public <T> Value<T> track(Var<T> var) {
        var value = new Value<>(var);
        values.add(value);
        history.track(var);
        return value;
    }

    /** Tracks a Var as {@link #track(Var)} does, and lets the program write what {@code next} returns. */
    public <T> Value<T> track(String name, Var<T> var, Supplier<T> next) {
        Value<T> value = track(var.named(name));
        write(name, () -> {
            value.set(next.get());
            log.add("= " + value.plain);
        });
        return value;
    }

    /** Adds a write by the program. It comes alone, or in a batch with others in any order. */
    public void write(String name, Runnable write) {
        writes.add(new Action(name, write));
    }

    /** Adds something that the user does. It must also set the plain twins to what the user meant. */
    public void gesture(String name, Runnable gesture) {
        gestures.add(new Action(name, gesture));
    }

    /** Adds assertions that must hold after each step and a pulse. */
    public void check(Runnable check) {
        checks.add(check);
    }

    /** Runs parts of the set-up in a random order. */
    public void inAnyOrder(Runnable... parts) {
        List<Runnable> shuffled = new ArrayList<>(List.of(parts));
        Collections.shuffle(shuffled, random);
        shuffled.forEach(Runnable::run);
    }

    public <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Returns a list after a few random insertions, removals and moves, with distinct items from {@code pool}. */
    public <T> List<T> edited(List<T> items, List<T> pool) {
        List<T> next = new ArrayList<>(items);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            T item = any(pool);
            int kind = random.nextInt(12);
            if (kind == 0) {
                next.clear();
            } else if (kind == 1) {
                Collections.shuffle(next, random);
            } else if (!next.remove(item) || kind < 6) {
                next.add(random.nextInt(next.size() + 1), item);
            }
        }
        return List.copyOf(next);
    }

    void step() {
        List<Object> before = snapshot();
        int kind = random.nextInt(10);
        if (kind < 2) {
            travel(past, future, "undo", history::undo);
            return;
        } else if (kind == 2) {
            travel(future, past, "redo", history::redo);
            return;
        }
        var step = history.begin("step");
        if (kind < 6 && !gestures.isEmpty()) {
            run(any(gestures));
        } else if (kind < 8) {
            run(any(writes));
        } else {
            log.add("batch");
            Signals.batch(() -> IntStream.range(0, 3).forEach(count -> run(any(writes))));
        }
        step.close();
        if (!before.equals(snapshot())) {
            past.push(before);
            future.clear();
        }
    }

    private void travel(Deque<List<Object>> from, Deque<List<Object>> to, String name, Runnable move) {
        if (!from.isEmpty()) {
            log.add(name);
            to.push(snapshot());
            Iterator<Object> restored = from.pop().iterator();
            values.forEach(value -> value.restore(restored.next()));
            move.run();
        }
    }

    private void run(Action action) {
        log.add(action.name());
        action.run().run();
    }

    private List<Object> snapshot() {
        return values.stream().<Object>map(value -> value.plain).toList();
    }

    void verify() {
        assertThat(Uncaughts.take()).as("uncaught exceptions").isEmpty();
        values.forEach(
                value -> assertThat(value.var.peek()).as(value.var.name()).isEqualTo(value.plain));
        checks.forEach(Runnable::run);
    }
}
