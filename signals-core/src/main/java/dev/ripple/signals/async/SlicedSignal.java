package dev.ripple.signals.async;

import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.LongSignal;
import dev.ripple.signals.LongVar;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Signal;
import dev.ripple.signals.engine.Cause;
import dev.ripple.signals.engine.Hooks;
import dev.ripple.signals.engine.Inspection;
import dev.ripple.signals.engine.Sample;
import dev.ripple.signals.engine.SliceTimer;
import dev.ripple.signals.engine.SlicedPull;
import dev.ripple.signals.engine.ValueNode;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The signal behind {@link Deferred}.
 *
 * <pre>
 * source → sample ⇠ state → value, pending        (⇠ is marked, but pulled only in slices)
 * </pre>
 */
final class SlicedSignal<T extends @Nullable Object> implements Deferred<T>, SliceQueue.Worker {
    private final Signal<Sample<T>> sample;
    private final BooleanSupplier creatorDependsOnIt = Hooks.callerDependsOnIt();
    private final SlicedPull pull;
    private final Signal<State<T>> state;
    private final State<T> initial;
    private final Signal<T> value;
    private final BooleanSignal pending;
    private final LongVar slicedWork = LongVar.of(0).named("ripple:work");
    private final LongSignal workDone;

    /** Present while the state is attached. */
    private @Nullable SliceQueue queue;

    private Runnable changed = () -> {};

    /** The result that a slice has finished, until the state takes it. */
    private @Nullable Sample<T> finished;

    private long workAtStart;
    private Cause cause = Cause.current();

    private record State<T extends @Nullable Object>(Sample<T> shown, boolean pending) {}

    SlicedSignal(Signal<? extends T> source, T initialValue) {
        ValueNode sourceNode = Inspection.nodeOf(Objects.requireNonNull(source, "source"), source::node);
        sample = Signal.<Sample<T>>computed(() -> Sample.of(source, sourceNode), Sample::isSameAs)
                .named("ripple:sample");
        pull = new SlicedPull((ValueNode) sample);
        initial = new State<>(Sample.of(() -> initialValue, null), true);
        state = Signal.polled(this::poll, this::attach).named("ripple:state");
        value = Signal.<T>computed(() -> state.get().shown().open()).named("deferred");
        pending = Extensions.namedBy(state.mapToBoolean(State::pending), () -> name() + " is pending");
        workDone = Extensions.namedBy(
                LongSignal.computed(() -> pending.getAsBoolean() ? slicedWork.getAsLong() : 0),
                () -> "work of " + name());
    }

    private State<T> poll() {
        if (!Hooks.isObserved()) {
            return new State<>(sample.get(), false);
        }
        if (creatorDependsOnIt.getAsBoolean()) {
            throw new IllegalStateException(
                    "The deferred signal '" + name() + "' is read by the code that created it, which"
                            + " would make a new one for each result. Create it outside that effect, binding or computed, or in a Signals.family.");
        }
        boolean current = pull.watch();
        State<T> last = stored(state);
        Sample<T> before = (last != null ? last : initial).shown();
        Sample<T> shown = finished != null ? finished : before;
        boolean isResult = pull.failure() != null ? shown.fails(pull.failure()) : shown == stored(sample);
        boolean upToDate = (current && isResult) || finished == before;
        finished = null;
        if (!upToDate && queue != null) {
            cause = Cause.current();
            workAtStart = pull.workDone();
            queue.add(this);
        }
        return new State<>(shown, !upToDate);
    }

    /** Returns a node's last value, which unlike a field is rolled back with a transaction. */
    @SuppressWarnings("unchecked") // The signal is the node.
    private static <V> @Nullable V stored(Signal<V> signal) {
        return (V) ((ValueNode) signal).storedValue();
    }

    private Runnable attach(Runnable changed) {
        SliceQueue joined = SliceQueue.of(Scheduler.current());
        queue = joined;
        this.changed = changed;
        slicedWork.set(0);
        return () -> {
            joined.remove(this);
            queue = null;
            finished = null;
            pull.stop();
        };
    }

    @Override
    public boolean work(SliceTimer timer) {
        // The read drops the kept stack if a write has reached it, should no effect have read the state since.
        if (!state.peek().pending()) {
            return true;
        }
        boolean done = pull.runSlice(timer);
        if (done) {
            Throwable error = pull.failure();
            workAtStart = pull.workDone();
            publish(error != null ? Sample.failed(error) : Objects.requireNonNull(stored(sample)));
        }
        slicedWork.set(pull.workDone() - workAtStart);
        return done;
    }

    private void publish(Sample<T> result) {
        boolean isNews = result != state.peek().shown();
        finished = result;
        cause.run(changed);
        state.peek();
        // A source that reads this signal has just been marked. With no news, checking it ends that loop.
        if (!isNews && sample.peek() != result) {
            changed.run();
        }
    }

    @Override
    public T get() {
        return value.get();
    }

    @Override
    public T peek() {
        return value.peek();
    }

    @Override
    public BooleanSignal pending() {
        return pending;
    }

    @Override
    public LongSignal workDone() {
        return workDone;
    }

    @Override
    public String name() {
        return value.name();
    }

    @Override
    public Deferred<T> named(String name) {
        value.named(name);
        return this;
    }

    @Override
    public Optional<NodeView> node() {
        return value.node();
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
