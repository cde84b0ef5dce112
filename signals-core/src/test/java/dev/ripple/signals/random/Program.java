package dev.ripple.signals.random;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Deferred;
import dev.ripple.signals.engine.Invariants;
import dev.ripple.signals.testing.SteppedScheduler;
import dev.ripple.signals.testing.WeakEffects;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/** Makes random changes to a set of cells, and after each compares the engine with the models. */
final class Program {
    enum Mode {
        /** No cycles, so the twin can count the bodies. */
        COUNTED,
        CYCLES,
        /** With cycles, and effects that write and own other effects. */
        WRITERS,
        /** With cycles, and every read passes a long chain, so that bodies are restarted. */
        DEEP,
        /** With cycles, and deferred signals whose slices end at random. */
        SLICED
    }

    private static final class Abort extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** The cells whose formulas have started, in order. */
    final List<String> started = new ArrayList<>();

    private final Mode mode;
    private final Random random;
    private final int size;
    /** Leaves formulas alone for longer, so that unobserved ones are read often enough to be indexed. */
    private final boolean readsMostly;

    private final List<Var<Integer>> vars = new ArrayList<>();
    private final List<Signal<Integer>> readable = new ArrayList<>();
    private final List<Observer> observers = new ArrayList<>();
    private final Var<Integer> bystander = Var.of(0);
    private final List<Lagging> deferred = new ArrayList<>();
    private final SteppedScheduler scheduler = new SteppedScheduler(this::readClock);
    private long now;
    private final RecursiveTwin twin;
    private final int[] runs;
    private final List<String> log = new ArrayList<>();
    private Expr[] formulas;
    private int batches;
    private int transactions;

    Program(long seed, Mode mode) {
        this.mode = mode;
        random = new Random(seed);
        size = 2 + random.nextInt(mode == Mode.COUNTED ? 12 : 7);
        readsMostly = random.nextInt(3) == 0;
        runs = new int[size];
        formulas = new Expr[size];
        Arrays.fill(formulas, new Expr.Literal(0));
        var primitive = new BitSet();
        for (int cell = 0; cell < size; cell++) {
            primitive.set(cell, random.nextBoolean());
            vars.add((primitive.get(cell) ? IntVar.of(0) : Var.of(0)).named("c" + cell));
            Signal<Integer> end = vars.get(cell);
            for (int link = 0; mode == Mode.DEEP && link < 170; link++) {
                end = end.map(value -> value);
            }
            readable.add(end);
        }
        twin = new RecursiveTwin(size, primitive);
    }

    void run(int steps) {
        try (Scope installed = Scheduler.install(scheduler)) {
            Effect.of(bystander::get);
            for (int step = 0; step < (readsMostly ? 3 * steps : steps); step++) {
                step();
            }
            for (int slices = 0; slice(); slices++) {
                assertThat(slices).as("slices to the end").isLessThan(1_000);
            }
            assertThat(deferred).noneMatch(lagging -> lagging.signal.pending().get(), "is done");
            deferred.forEach(lagging -> lagging.effect.close());
            List.copyOf(observers).forEach(this::close);
            assertThat(vars).allMatch(cell -> Invariants.readerCount(cell) == 0, "has no reader left");
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError("After:\n" + String.join("\n", log), e);
        }
    }

    private void step() {
        int cell = random.nextInt(size);
        if (mode == Mode.SLICED && batches == 0 && random.nextBoolean()) {
            deferOrSlice();
            Invariants.check(readable);
            return;
        }
        if (readsMostly && random.nextInt(3) > 0) {
            set(random.nextInt(2), random.nextInt(Expr.VALUES));
            read(cell);
            Invariants.check(readable);
            return;
        }
        switch (random.nextInt(batches < 3 ? 16 : 13)) {
            case 0, 1, 2, 3 -> set(cell, random.nextInt(Expr.VALUES));
            case 4, 5, 6 -> define(cell, Expr.random(random, mode == Mode.COUNTED ? cell : size, 2));
            case 7, 8, 9 -> read(cell);
            case 10 -> observe();
            case 11 -> observers.stream().skip(random.nextInt(4)).findFirst().ifPresent(this::close);
            case 12 -> writeBystander();
            default -> block(random.nextBoolean(), random.nextBoolean());
        }
        Invariants.check(readable);
    }

    private long readClock() {
        now += random.nextInt(2_500_000);
        return now;
    }

    private void deferOrSlice() {
        if (deferred.size() < 3 && random.nextInt(4) == 0) {
            Expr body = Expr.random(random, size, 2);
            act("defer " + body, null, () -> deferred.add(new Lagging(body)));
        } else if (!deferred.isEmpty() && random.nextInt(20) == 0) {
            act("close a deferred", null, deferred.remove(0).effect::close);
        } else {
            slice();
        }
    }

    /** Runs one slice, which may run only the bodies that a deferred signal needs. */
    private boolean slice() {
        log.add("slice");
        int[] before = runs.clone();
        boolean any = scheduler.step();
        var plain = new PlainEvaluation(formulas);
        deferred.forEach(lagging -> plain.resultOf(lagging.body));
        for (int cell = 0; cell < size; cell++) {
            assertThat(runs[cell] == before[cell] || plain.needed.get(cell))
                    .as("c%d is needed", cell)
                    .isTrue();
        }
        return any;
    }

    private void set(int cell, int value) {
        formulas[cell] = new Expr.Literal(value);
        twin.set(cell, value, batches > 0);
        act("c" + cell + " = " + value, null, () -> vars.get(cell).set(value));
    }

    private void define(int cell, Expr formula) {
        formulas[cell] = formula;
        twin.define(cell, formula);
        act(
                "c" + cell + " := " + formula,
                null,
                () -> vars.get(cell).define(() -> {
                    runs[cell]++;
                    started.add("c" + cell);
                    return evaluate(formula);
                }));
    }

    private int evaluate(Expr formula) {
        return formula.evaluate(cell -> readable.get(cell).get());
    }

    private void read(int cell) {
        var expr = new Expr.Read(cell);
        if (mode == Mode.COUNTED) {
            twin.refresh(cell);
        }
        act("read c" + cell, expr, () -> agreeOn(expr));
    }

    private String agreeOn(Expr expr) {
        String result = PlainEvaluation.describe(() -> evaluate(expr));
        assertThat(result).as("%s", expr).isEqualTo(new PlainEvaluation(formulas).resultOf(expr));
        return result;
    }

    private void writeBystander() {
        int[] before = runs.clone();
        act("bystander", null, () -> bystander.update(value -> value + 1));
        assertThat(runs).as("runs for an unrelated write").isEqualTo(before);
    }

    private void observe() {
        if (mode == Mode.COUNTED && transactions > 0) {
            return; // After a rollback such an effect reruns for any input that was restored, equal or not.
        }
        var observer = new Observer(Expr.random(random, size, 1));
        observers.add(observer);
        observer.countTwinRun();
        boolean weak = observers.size() % 2 == 0;
        act(
                "observe " + observer.body,
                observer.body,
                () -> observer.effect = weak ? WeakEffects.of(observer) : Effect.of(observer));
    }

    private void close(Observer observer) {
        observers.remove(observer);
        act("close " + observer.body, null, observer.effect::close);
    }

    private void block(boolean transaction, boolean aborts) {
        Expr[] savedFormulas = formulas.clone();
        RecursiveTwin.Cell[] savedTwin = twin.save();
        Runnable steps = () -> {
            log.add(transaction ? "transaction {" : "batch {");
            batches++;
            transactions += transaction ? 1 : 0;
            for (int left = random.nextInt(7); left > 0; left--) {
                step();
            }
            transactions -= transaction ? 1 : 0;
            batches--;
            log.add(aborts ? "} throws" : "}");
            if (aborts && transaction) {
                formulas = savedFormulas;
                twin.rollBack(savedTwin);
            }
            if (aborts) {
                throw new Abort();
            }
        };
        try {
            if (transaction) {
                Signals.transaction(steps);
            } else {
                Signals.batch(steps);
            }
        } catch (Abort expected) {
            assertThat(expected.getSuppressed()).isEmpty();
        }
        checkObservers();
    }

    /** Runs one action, which may run each body once, and only those that {@code root} or an effect needs. */
    private void act(String description, Expr root, Runnable action) {
        log.add(description);
        int[] before = runs.clone();
        action.run();
        if (mode != Mode.WRITERS && mode != Mode.DEEP) {
            var plain = new PlainEvaluation(formulas);
            if (root != null) {
                plain.resultOf(root);
            } else if (batches == 0) {
                observers.forEach(observer -> plain.resultOf(observer.body));
            }
            for (int cell = 0; cell < size; cell++) {
                assertThat(runs[cell] - before[cell])
                        .as("runs of c%d", cell)
                        .isBetween(0, plain.needed.get(cell) ? 1 : 0);
            }
        }
        checkObservers();
    }

    private void checkObservers() {
        if (batches == 0) {
            deferred.forEach(Lagging::check);
        }
        for (Observer observer : observers) {
            if (batches == 0) {
                observer.countTwinRun();
                assertThat(observer.last)
                        .as("%s", observer.body)
                        .isEqualTo(new PlainEvaluation(formulas).resultOf(observer.body));
            }
            if (mode == Mode.COUNTED) {
                assertThat(observer.runCount).as("runs of %s", observer.body).isEqualTo(observer.twinRunCount);
            }
        }
        if (mode == Mode.COUNTED) {
            assertThat(runs).as("bodies run").isEqualTo(twin.runs);
            if (batches == 0) {
                twin.endBatch();
            }
        }
    }

    /** A deferred signal, and an effect that checks that it is either pending with its last value, or right. */
    private final class Lagging {
        final Expr body;
        final Deferred<String> signal;
        final Effect effect;
        private String shown = "initial";

        Lagging(Expr body) {
            this.body = body;
            signal = Deferred.of(Signal.computed(() -> PlainEvaluation.describe(() -> evaluate(body))), shown);
            effect = Effect.of(this::check);
        }

        void check() {
            String expected = signal.pending().get() ? shown : new PlainEvaluation(formulas).resultOf(body);
            shown = signal.get();
            assertThat(shown).as("deferred %s", body).isEqualTo(expected);
        }
    }

    /** An effect that checks, in every run, that it sees no glitch. */
    private final class Observer implements Runnable {
        final Expr body;
        final int id = log.size();
        Effect effect;
        String last;
        int runCount;
        int twinRunCount;
        /** Limited, so that the program settles. */
        int writesLeft = mode == Mode.WRITERS ? 6 : 0;

        Observer(Expr body) {
            this.body = body;
        }

        void countTwinRun() {
            twinRunCount += mode == Mode.COUNTED && twin.refreshEffect(id, body) ? 1 : 0;
        }

        @Override
        public void run() {
            runCount++;
            maybeWrite();
            last = agreeOn(body);
            if (mode == Mode.WRITERS && random.nextBoolean()) {
                Expr inner = Expr.random(random, size, 1);
                Effect.of(() -> {
                    agreeOn(inner);
                    maybeWrite();
                });
            }
            maybeWrite();
        }

        private void maybeWrite() {
            if (writesLeft > 0 && random.nextInt(3) == 0) {
                writesLeft--;
                int cell = random.nextInt(size);
                int value = random.nextInt(Expr.VALUES);
                log.add("  an effect sets c" + cell + " = " + value);
                formulas[cell] = new Expr.Literal(value);
                vars.get(cell).set(value);
            }
        }
    }
}
