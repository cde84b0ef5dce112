package dev.ripple.demo.gallery;

import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.IntSignal;
import dev.ripple.signals.async.Deferred;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** How likely savings are to last for thirty years, by simulating many random markets. The simulation knows nothing of slices. */
final class Savings {
    private static final int MONTHS = 360;
    private static final double START = 500_000;

    final DoubleVar spending = DoubleVar.of(2_500).named("monthly spending");
    final BooleanVar sliced = BooleanVar.of(true).named("works in slices");
    final DoubleSignal chance;
    final DoubleSignal progress;

    Savings(int groups, int marketsEach) {
        List<IntSignal> lasting = IntStream.range(0, groups)
                .mapToObj(seed -> IntSignal.computed(() -> simulate(seed, marketsEach, spending.getAsDouble()))
                        .named("markets"))
                .toList();
        DoubleSignal exact = DoubleSignal.computed(
                        () -> lasting.stream().mapToInt(IntSignal::getAsInt).sum() / (double) (groups * marketsEach))
                .named("exact chance");
        Deferred<Double> deferred = Deferred.of(exact, 0.0).named("deferred chance");
        chance = DoubleSignal.computed(() -> sliced.get() ? deferred.get() : exact.get())
                .named("chance");
        progress = DoubleSignal.computed(
                        () -> sliced.get() && deferred.pending().get()
                                ? Math.min(1, deferred.workDone().get() / (double) groups)
                                : 1)
                .named("progress");
    }

    /** Returns in how many of the markets some money is left. */
    private static int simulate(int seed, int markets, double spending) {
        var random = new SplittableRandom(seed);
        int lasting = 0;
        for (int market = 0; market < markets; market++) {
            double balance = START;
            for (int month = 0; month < MONTHS; month++) {
                balance = balance * Math.exp(0.004 + 0.035 * random.nextGaussian()) - spending;
            }
            lasting += balance > 0 ? 1 : 0;
        }
        return lasting;
    }
}
