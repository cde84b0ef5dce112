package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.value.Day;
import dev.ripple.demo.sheet.value.ErrorCode;
import java.time.Year;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions that count the time between two dates as bonds and loans do. */
final class DayCounts {
    private DayCounts() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "DAYS360" -> numeric(2, 3, DayCounts::days360);
            case "YEARFRAC" -> numeric(2, 3, DayCounts::years);
            default -> null;
        };
    }

    private static double days360(Call call) {
        Day start = Day.of(serial(call, 0), call.context().from1904());
        Day end = Day.of(serial(call, 1), call.context().from1904());
        if (call.truth(2)) {
            return european(start, end);
        }
        int first = start.day() == start.lengthOfMonth() ? 30 : start.day();
        return days(start, first, end, first == 30 ? Math.min(end.day(), 30) : end.day());
    }

    private static double years(Call call) {
        boolean from1904 = call.context().from1904();
        int from = Math.min(serial(call, 0), serial(call, 1));
        int to = Math.max(serial(call, 0), serial(call, 1));
        Day start = Day.of(from, from1904);
        Day end = Day.of(to, from1904);
        return switch (call.isOmitted(2) ? 0 : (int) Math.floor(call.strictNumber(2))) {
            case 0 -> american(start, end) / 360.0;
            case 1 -> (to - from) / yearLength(start, end);
            case 2 -> (to - from) / 360.0;
            case 3 -> (to - from) / 365.0;
            case 4 -> european(start, end) / 360.0;
            default -> throw new Failure(ErrorCode.NUM, "The basis is 0 to 4.");
        };
    }

    private static int serial(Call call, int index) {
        return DateFunctions.checked(call, call.number(index));
    }

    /** Counts months of 30 days, with other days of the month in place of the dates' own. */
    private static int days(Day start, int first, Day end, int last) {
        return 360 * (end.year() - start.year()) + 30 * (end.month() - start.month()) + last - first;
    }

    private static int european(Day start, Day end) {
        return days(start, Math.min(start.day(), 30), end, Math.min(end.day(), 30));
    }

    /** YEARFRAC treats the end of February otherwise than DAYS360 does. */
    private static int american(Day start, Day end) {
        if (endsFebruary(start)) {
            return days(start, 30, end, endsFebruary(end) ? 30 : end.day());
        }
        return start.day() >= 30 ? european(start, end) : days(start, start.day(), end, end.day());
    }

    private static boolean endsFebruary(Day day) {
        return day.month() == 2 && day.day() == day.lengthOfMonth();
    }

    /** Over more than a year it is the mean of all years that are touched. */
    private static double yearLength(Day start, Day end) {
        int from = 100 * start.month() + start.day();
        int to = 100 * end.month() + end.day();
        if (end.year() == start.year() + 1 && to <= from) {
            boolean leapDay = (Year.isLeap(start.year()) && from <= 229) || (Year.isLeap(end.year()) && to >= 229);
            return leapDay ? 366 : 365;
        }
        return IntStream.rangeClosed(start.year(), end.year())
                .map(year -> Year.of(year).length())
                .average()
                .orElseThrow();
    }
}
