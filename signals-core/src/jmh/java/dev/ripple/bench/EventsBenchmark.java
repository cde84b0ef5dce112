package dev.ripple.bench;

import dev.ripple.signals.events.Emitter;
import io.reactivex.rxjava3.subjects.PublishSubject;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.reactfx.EventSource;

/** The time of one event through map, filter and scan to a subscriber, beside ReactFX and RxJava. */
@State(Scope.Thread)
@Fork(2)
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class EventsBenchmark {
    @Param({"ripple", "reactfx", "rxjava"})
    public String library;

    private Consumer<Long> source;
    private long sent;
    private long received;
    private long lastSum;

    private static Long triple(Long number) {
        return number * 3;
    }

    private static boolean isKept(Long number) {
        return number % 4 != 0;
    }

    private void receive(Long sum) {
        received++;
        lastSum = sum;
    }

    @Setup
    public void build() {
        source = switch (library) {
            case "ripple" -> ripple();
            case "reactfx" -> reactFx();
            case "rxjava" -> rxJava();
            default -> throw new IllegalArgumentException("Unknown library: " + library);
        };
    }

    private Consumer<Long> ripple() {
        Emitter<Long> numbers = Emitter.create();
        numbers.map(EventsBenchmark::triple)
                .filter(EventsBenchmark::isKept)
                .scan(0L, Long::sum)
                .subscribe(this::receive);
        return numbers::emit;
    }

    private Consumer<Long> reactFx() {
        var numbers = new EventSource<Long>();
        numbers.map(EventsBenchmark::triple)
                .filter(EventsBenchmark::isKept)
                .accumulate(0L, Long::sum)
                .subscribe(this::receive);
        return numbers::push;
    }

    /** The scan with no seed, like the other two, emits only after an event. */
    private Consumer<Long> rxJava() {
        PublishSubject<Long> numbers = PublishSubject.create();
        var unused = numbers.map(EventsBenchmark::triple)
                .filter(EventsBenchmark::isKept)
                .scan(Long::sum)
                .subscribe(this::receive);
        return numbers::onNext;
    }

    @Benchmark
    public long pipeline() {
        source.accept(++sent);
        return lastSum;
    }

    /** Holds every library to what a plain loop gets. */
    @TearDown
    public void check() {
        long count = 0;
        long sum = 0;
        for (long number = 1; number <= sent; number++) {
            if (isKept(triple(number))) {
                count++;
                sum += triple(number);
            }
        }
        if (count != received || sum != lastSum) {
            throw new IllegalStateException(library + " gave " + received + " sums up to " + lastSum + ", not " + count
                    + " up to " + sum + ".");
        }
    }

    public static void main(String[] args) throws Exception {
        Comparison.run(EventsBenchmark.class, args).print();
    }
}
