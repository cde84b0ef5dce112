package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.value.Day;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.TypedDate;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Functions of dates and times, in the workbook's calendar. */
final class DateFunctions {
    private static final int LARGEST_PART = Short.MAX_VALUE;
    private static final int MOST_MONTHS = 12 * 10_000;
    private static final int ISO_WEEKS = 21;

    private DateFunctions() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "DATE" -> numeric(3, 3, DateFunctions::date);
            case "TIME" -> numeric(3, 3, DateFunctions::time);
            case "YEAR" -> numeric(1, 1, call -> day(call, serial(call, 0)).year());
            case "MONTH" -> numeric(1, 1, call -> day(call, serial(call, 0)).month());
            case "DAY" -> numeric(1, 1, call -> day(call, serial(call, 0)).day());
            case "HOUR" -> numeric(1, 1, call -> Math.floorDiv(secondOfDay(call), 3600));
            case "MINUTE" -> numeric(1, 1, call -> Math.floorDiv(secondOfDay(call), 60) % 60);
            case "SECOND" -> numeric(1, 1, call -> secondOfDay(call) % 60);
            case "WEEKDAY" -> numeric(1, 2, DateFunctions::weekday);
            case "WEEKNUM" -> numeric(1, 2, call -> week(call, strictSerial(call, 0), call.option(1, 1)));
            case "ISOWEEKNUM" -> numeric(1, 1, call -> week(call, serial(call, 0), ISO_WEEKS));
            case "EDATE" -> numeric(2, 2, call -> monthsLater(call, false));
            case "EOMONTH" -> numeric(2, 2, call -> monthsLater(call, true));
            case "DAYS" -> numeric(2, 2, call -> checked(call, call.number(0)) - checked(call, call.number(1)));
            case "DATEDIF" -> numeric(3, 3, DateFunctions::difference);
            case "DATEVALUE" -> numeric(1, 1, call -> Math.floor(spelt(call)));
            case "TIMEVALUE" -> numeric(1, 1, call -> spelt(call) % 1);
            default -> null;
        };
    }

    /** Returns the day of a serial number, and fails if the calendar has none. */
    static int checked(Call call, double serial) {
        require(Day.exists(serial, call.context().from1904()), ErrorCode.NUM, "The date lies outside the calendar.");
        return (int) serial;
    }

    static int strictSerial(Call call, int index) {
        return checked(call, call.strictNumber(index));
    }

    /** The last half second of a day belongs to the next, as it is shown. */
    private static int serial(Call call, int index) {
        double serial = call.number(index);
        return checked(call, serial < 0 ? serial : serial + 0.5 / Day.SECONDS);
    }

    private static Day day(Call call, int serial) {
        return Day.of(serial, call.context().from1904());
    }

    private static int serialOf(Call call, int year, int month, int day) {
        return (int) new Day(year, month, day).serial(call.context().from1904());
    }

    private static int secondOfDay(Call call) {
        double serial = call.number(0);
        return (int) Math.round((serial - checked(call, serial)) * Day.SECONDS) % Day.SECONDS;
    }

    private static double date(Call call) {
        double year = Math.floor(call.number(0));
        double month = Math.floor(call.number(1));
        double day = Math.floor(call.number(2));
        require(
                year >= 0 && year <= 9999 && Math.abs(month) < LARGEST_PART,
                ErrorCode.NUM,
                "The date lies outside the calendar.");
        // Excel keeps the day in 16 bits.
        int days = day > LARGEST_PART || day < Short.MIN_VALUE ? LARGEST_PART : (int) day;
        return checked(call, serialOf(call, (int) (year < 1900 ? year + 1900 : year), (int) month, days));
    }

    private static double time(Call call) {
        long seconds = 0;
        int largest = 0;
        for (int index = 0; index < 3; index++) {
            largest = Math.max(largest, call.integer(index));
            seconds = seconds * 60 + call.integer(index);
        }
        require(
                seconds >= 0 && largest <= LARGEST_PART,
                ErrorCode.NUM,
                "The time is negative, or a part is over 32767.");
        return (double) (seconds % Day.SECONDS) / Day.SECONDS;
    }

    private static double weekday(Call call) {
        int serial = serial(call, 0);
        int type = (int) call.number(1, 1);
        return type == 3 ? daysIntoWeek(call, serial, 2) : daysIntoWeek(call, serial, type) + 1;
    }

    /** The week of type 1 begins on Sunday, that of 2 on Monday, and those of 11 to 17 on Monday to Sunday. */
    private static int daysIntoWeek(Call call, int serial, int type) {
        require(type == 1 || type == 2 || (type >= 11 && type <= 17), ErrorCode.NUM, "There is no such kind of week.");
        int start = type == 1 ? 6 : type == 2 ? 0 : type - 11;
        return Math.floorMod(Day.weekday(serial, call.context().from1904()) - start, 7);
    }

    private static double week(Call call, int serial, int type) {
        // An ISO week belongs to the year of its Thursday.
        int decisive = type == ISO_WEEKS ? serial - daysIntoWeek(call, serial, 2) + 3 : serial;
        int newYear = serialOf(call, day(call, decisive).year(), 1, 1);
        return Math.floorDiv(decisive - newYear + (type == ISO_WEEKS ? 0 : daysIntoWeek(call, newYear, type)), 7) + 1;
    }

    private static double monthsLater(Call call, boolean toEnd) {
        double serial = call.strictNumber(0);
        int months = (int) Math.max(-MOST_MONTHS, Math.min(call.strictNumber(1), MOST_MONTHS));
        Day start = day(call, checked(call, serial));
        int length = new Day(start.year(), start.month() + months, 1).lengthOfMonth();
        return checked(
                call,
                serialOf(call, start.year(), start.month() + months, toEnd ? length : Math.min(start.day(), length)));
    }

    private static double difference(Call call) {
        int first = serial(call, 0);
        int last = serial(call, 1);
        require(first <= last, ErrorCode.NUM, "The start comes after the end.");
        Day from = day(call, first);
        Day to = day(call, last);
        int shortOfMonth = to.day() < from.day() ? 1 : 0;
        int months = 12 * (to.year() - from.year()) + to.month() - from.month() - shortOfMonth;
        return switch (call.text(2).toUpperCase(Locale.ROOT)) {
            case "Y" -> Math.floorDiv(months, 12);
            case "M" -> months;
            case "D" -> last - first;
            case "YM" -> months % 12;
            case "YD" -> last - serialOf(call, from.year() + months / 12, from.month(), from.day());
            case "MD" -> last - serialOf(call, to.year(), to.month() - shortOfMonth, from.day());
            default -> throw new Failure(ErrorCode.NUM, "The unit is Y, M, D, YM, YD or MD.");
        };
    }

    private static double spelt(Call call) {
        return TypedDate.coerce(call.text(0), call.context().from1904())
                .orElseThrow(() -> new Failure(ErrorCode.VALUE, "The text spells no date or time."));
    }
}
