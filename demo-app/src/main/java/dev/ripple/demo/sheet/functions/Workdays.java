package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.value.Day;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A calendar with weekends and holidays. It counts whole weeks at once, so long spans cost no more than short ones. */
final class Workdays {
    private static final int SATURDAY_AND_SUNDAY = 0b1100000;
    private static final int EVERY_DAY = 0b1111111;
    private static final int LONGEST_SPAN = 3_000_000;

    private final boolean from1904;
    private final int weekend;
    private final int[] holidays;

    private Workdays(Call call, boolean ownWeekend) {
        from1904 = call.context().from1904();
        weekend = ownWeekend && !call.isOmitted(2) ? weekend(call) : SATURDAY_AND_SUNDAY;
        int last = ownWeekend ? 3 : 2;
        IntStream.Builder days = IntStream.builder();
        Table listed = Operands.table(call.array(last));
        LimitException.refuseIf(listed.summary().filled() > Matrix.MOST_VALUES);
        listed.forEach((row, column, value) -> {
            require(!(value instanceof Value.Logical), ErrorCode.VALUE, "A truth value is no holiday.");
            call.spend(8);
            days.add(DateFunctions.checked(call, Coercion.number(value, call.context())));
        });
        holidays =
                days.build().filter(day -> !isWeekend(day)).sorted().distinct().toArray();
    }

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "WORKDAY" -> numeric(2, 3, call -> later(call, false));
            case "WORKDAY.INTL" -> numeric(2, 4, call -> later(call, true));
            case "NETWORKDAYS" -> numeric(2, 3, call -> between(call, false));
            case "NETWORKDAYS.INTL" -> numeric(2, 4, call -> between(call, true));
            default -> null;
        };
    }

    private static double between(Call call, boolean ownWeekend) {
        int start = DateFunctions.strictSerial(call, 0);
        int end = DateFunctions.strictSerial(call, 1);
        var calendar = new Workdays(call, ownWeekend);
        return start <= end ? calendar.count(start, end) : -calendar.count(end, start);
    }

    private static double later(Call call, boolean ownWeekend) {
        int start = DateFunctions.strictSerial(call, 0);
        long days = (int) call.strictNumber(1);
        var calendar = new Workdays(call, ownWeekend);
        require(calendar.weekend != EVERY_DAY, ErrorCode.VALUE, "The weekend takes the whole week.");
        int low = 0;
        int high = LONGEST_SPAN;
        while (low < high) {
            int span = (low + high) >>> 1;
            if ((days < 0 ? calendar.count(start - span, start - 1) : calendar.count(start + 1, start + span))
                    < Math.abs(days)) {
                low = span + 1;
            } else {
                high = span;
            }
        }
        return DateFunctions.checked(call, days < 0 ? start - low : start + low);
    }

    /** Returns a bit for each free day, Monday's the lowest. */
    private static int weekend(Call call) {
        if (call.value(2) instanceof Value.Text mask) {
            require(mask.text().matches("[01]{7}"), ErrorCode.VALUE, "A weekend is written as seven digits 0 or 1.");
            return Integer.parseInt(new StringBuilder(mask.text()).reverse().toString(), 2);
        }
        int code = call.integer(2);
        require(
                (code >= 1 && code <= 7) || (code >= 11 && code <= 17),
                ErrorCode.NUM,
                "A weekend's code is 1 to 7, or 11 to 17.");
        return code > 7 ? 1 << ((code + 2) % 7) : (1 << ((code + 4) % 7)) | (1 << ((code + 5) % 7));
    }

    private int count(int first, int last) {
        int weeks = (last - first + 1) / 7;
        int count = weeks * (7 - Integer.bitCount(weekend));
        for (int day = first + 7 * weeks; day <= last; day++) {
            count += isWeekend(day) ? 0 : 1;
        }
        return count - holidaysBefore(last + 1) + holidaysBefore(first);
    }

    private int holidaysBefore(int day) {
        int found = Arrays.binarySearch(holidays, day);
        return found >= 0 ? found : -found - 1;
    }

    private boolean isWeekend(int day) {
        return (weekend & (1 << Day.weekday(day, from1904))) != 0;
    }
}
