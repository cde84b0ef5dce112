package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.value.Day;
import dev.ripple.demo.sheet.value.ErrorCode;
import java.time.Duration;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/** Functions whose result changes with no edit. Each reads a signal, so only their own readers recompute. */
final class VolatileFunctions {
    private static final double SHORTEST_PERIOD = 0.01;
    private static final double LONGEST_PERIOD = 365.0 * Day.SECONDS;

    private VolatileFunctions() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "NOW" -> numeric(0, 0, call -> serial(call.context().now(), call.context()));
            case "TODAY" -> numeric(0, 0, call -> serial(call.context().today(), call.context()));
            case "TIMER" -> numeric(0, 1, VolatileFunctions::timer);
            case "MOUSEX" -> numeric(0, 0, call -> call.context().mouseX());
            case "MOUSEY" -> numeric(0, 0, call -> call.context().mouseY());
            case "RAND" -> numeric(0, 0, Call::random);
            case "RANDBETWEEN" -> numeric(2, 2, VolatileFunctions::between);
            default -> null;
        };
    }

    private static double serial(LocalDateTime time, EvalContext context) {
        long day = new Day(time.getYear(), time.getMonthValue(), time.getDayOfMonth()).serial(context.from1904());
        return (double) day + (double) time.toLocalTime().toSecondOfDay() / Day.SECONDS;
    }

    private static double timer(Call call) {
        double seconds = call.number(0, 1);
        require(!call.isBroadcast(), ErrorCode.VALUE, "A timer has one period.");
        require(
                seconds >= SHORTEST_PERIOD && seconds <= LONGEST_PERIOD,
                ErrorCode.NUM,
                "A timer's period is from 0.01 seconds to a year.");
        return (double) call.context().ticks(Duration.ofMillis(Math.round(seconds * 1000)));
    }

    private static double between(Call call) {
        double bottom = call.strictNumber(0);
        double top = call.strictNumber(1);
        require(bottom <= top, ErrorCode.NUM, "The bottom is above the top.");
        double least = Math.ceil(bottom);
        return least + Math.floor(call.random() * (Math.floor(top) - least + 1));
    }
}
