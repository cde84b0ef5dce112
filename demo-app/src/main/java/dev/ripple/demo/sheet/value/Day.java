package dev.ripple.demo.sheet.value;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;

/**
 * A day of Excel's calendar, which has a 0 January 1900 (serial number 0) and a 29 February 1900 (60). In a workbook
 * that counts from 1904, serial number 0 is 1 January 1904.
 */
public record Day(int year, int month, int day) {
    /** The seconds in a day. */
    public static final int SECONDS = 86_400;

    private static final int UNIX_EPOCH = 25_569;
    private static final int LEAP_DAY_1900 = 60;
    private static final int START_OF_1904 = 1_462;
    private static final int LAST = 2_958_465;

    /** Tells whether a serial number lies between the calendar's start and the end of the year 9999. */
    public static boolean exists(double serial, boolean from1904) {
        return serial >= 0 && serial + offset(from1904) < LAST + 1;
    }

    /** Returns the day with a serial number that {@link #exists}. */
    public static Day of(long serial, boolean from1904) {
        long days = serial + offset(from1904);
        if (days == 0 || days == LEAP_DAY_1900) {
            return days == 0 ? new Day(1900, 1, 0) : new Day(1900, 2, 29);
        }
        LocalDate date = LocalDate.ofEpochDay(days - UNIX_EPOCH + (days < LEAP_DAY_1900 ? 1 : 0));
        return new Day(date.getYear(), date.getMonthValue(), date.getDayOfMonth());
    }

    /** Returns the day of the week of a serial number, from 0 for Monday to 6 for Sunday. */
    public static int weekday(long serial, boolean from1904) {
        return Math.floorMod(serial + offset(from1904) - 2, 7);
    }

    /** Returns the serial number. Months and days outside their range carry over, as in {@code DATE}. */
    public long serial(boolean from1904) {
        long first = firstOfMonth().toEpochDay() + UNIX_EPOCH;
        return first - (first <= LEAP_DAY_1900 ? 1 : 0) + day - 1 - offset(from1904);
    }

    /** Returns the number of days in the month, which may lie outside 1 to 12. */
    public int lengthOfMonth() {
        LocalDate first = firstOfMonth();
        return Month.from(first).length(first.getYear() == 1900 || Year.isLeap(first.getYear()));
    }

    private LocalDate firstOfMonth() {
        return LocalDate.of(year, 1, 1).plusMonths(month - 1L);
    }

    private static int offset(boolean from1904) {
        return from1904 ? START_OF_1904 : 0;
    }
}
