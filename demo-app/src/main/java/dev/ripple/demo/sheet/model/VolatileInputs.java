package dev.ripple.demo.sheet.model;

import com.google.common.collect.MapMaker;
import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.LongSignal;
import dev.ripple.signals.LongVar;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.time.Time;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/** What formulas can read of the world: the clock, timers, the mouse and chance. It stands still until it is started. */
final class VolatileInputs {
    private final Var<LocalDateTime> now;
    private final Signal<LocalDateTime> today;
    private final DoubleVar mouseX;
    private final DoubleVar mouseY;
    private final LongVar seed;
    private final BooleanVar running = BooleanVar.of(false).named("timers run");
    private final Map<Duration, Long> stillTicks;
    /** Takes no entries until the timers run. */
    private Map<Duration, LongSignal> timers = Map.of();

    /** The state of it all, for any thread. */
    record Moment(LocalDateTime now, double mouseX, double mouseY, long seed, Map<Duration, Long> ticks) {
        static Moment present() {
            return new Moment(local(Instant.now()), 0, 0, new SplittableRandom().nextLong(), Map.of());
        }
    }

    VolatileInputs(Moment moment) {
        now = Var.of(moment.now).named("NOW");
        today = now.map(time -> time.truncatedTo(ChronoUnit.DAYS)).named("TODAY");
        mouseX = DoubleVar.of(moment.mouseX).named("MOUSEX");
        mouseY = DoubleVar.of(moment.mouseY).named("MOUSEY");
        seed = LongVar.of(moment.seed).named("RAND");
        stillTicks = moment.ticks;
    }

    private static LocalDateTime local(Instant instant) {
        return LocalDateTime.ofInstant(instant.truncatedTo(ChronoUnit.SECONDS), ZoneId.systemDefault());
    }

    void start(DoubleSupplier x, DoubleSupplier y) {
        timers = new MapMaker().concurrencyLevel(1).weakValues().makeMap();
        Signal<Instant> clock = Time.clock(Duration.ofSeconds(1));
        Signals.batch(() -> {
            now.define(() -> local(clock.get()));
            mouseX.define(x::getAsDouble);
            mouseY.define(y::getAsDouble);
            running.set(true);
        });
    }

    Moment moment() {
        var ticks = new HashMap<>(stillTicks);
        timers.forEach((period, timer) -> ticks.put(period, timer.peek()));
        return new Moment(now.peek(), mouseX.peek(), mouseY.peek(), seed.peek(), ticks);
    }

    void drawAgain() {
        seed.set(mix(seed.peek()));
    }

    /** Tells whether a node is one of those that the live functions read. */
    boolean owns(NodeView node) {
        return Stream.concat(Stream.of(now, today, mouseX, mouseY, seed), timers.values().stream())
                .anyMatch(signal -> signal.node().equals(Optional.of(node)));
    }

    LocalDateTime now() {
        return now.get();
    }

    LocalDateTime today() {
        return today.get();
    }

    long ticks(Duration period) {
        return running.getAsBoolean()
                ? timers.computeIfAbsent(period, absent -> Time.interval(period).named("TIMER"))
                        .getAsLong()
                : stillTicks.getOrDefault(period, 0L);
    }

    double mouseX() {
        return mouseX.getAsDouble();
    }

    double mouseY() {
        return mouseY.getAsDouble();
    }

    /** A computed must be pure, so the number is a function of the seed and of who asks. */
    double random(long place, long draw) {
        return new SplittableRandom(mix(mix(seed.getAsLong() + place) + draw)).nextDouble();
    }

    private static long mix(long bits) {
        return new SplittableRandom(bits).nextLong();
    }
}
