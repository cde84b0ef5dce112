package dev.ripple.signals.internal;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Names timed signals, for messages and traces. */
public final class TimeNames {
    private TimeNames() {}

    /** Returns a name such as "debounce 300 ms". */
    public static String of(String kind, Duration time) {
        var millis = BigDecimal.valueOf(TimeUnit.NANOSECONDS.convert(time), 6);
        return kind + " " + millis.stripTrailingZeros().toPlainString() + " ms";
    }
}
