package dev.ripple.demo.sheet.value;

import java.util.List;

/** The English names of months and days. */
final class CalendarNames {
    static final List<String> MONTHS =
            List.of("January February March April May June July August September October November December".split(" "));
    static final List<String> WEEKDAYS = List.of("Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" "));

    private CalendarNames() {}

    /** Returns the month, from 1, whose name begins with this word in any case; else 0. */
    static int month(String word) {
        for (int month = 1; month <= MONTHS.size(); month++) {
            if (MONTHS.get(month - 1).regionMatches(true, 0, word, 0, word.length())) {
                return month;
            }
        }
        return 0;
    }
}
