package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.value.DateOrder;
import dev.ripple.demo.sheet.value.Day;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.TypedDate;
import dev.ripple.demo.sheet.value.Value;
import java.util.Optional;
import java.util.regex.Pattern;

/** Dates in the fields of a file. */
final class DateFields {
    /** With points between its parts, a short year needs all six digits, or 1.2.10 would be a date. */
    private static final Pattern ORDERED = Pattern.compile(
            "\\d\\d? ?[-/] ?\\d\\d? ?[-/] ?\\d|\\d\\d?\\. ?\\d\\d?\\. ?\\d{4}|\\d\\d\\.\\d\\d\\.\\d\\d");

    private static final Pattern NAMES_A_DAY = Pattern.compile("(?i)[dy]|mmm");
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\\\.|\\[(?![hms]+])[^]]*]");
    private static final NumberFormat DAY = NumberFormat.of("yyyy-mm-dd");
    private static final NumberFormat MOMENT = NumberFormat.of("yyyy-mm-dd hh:mm:ss.000");
    private static final NumberFormat DURATION = NumberFormat.of("[h]:mm:ss.000");

    private DateFields() {}

    /** Tells whether a field starts like a date whose day and month are both numbers, and come before its year. */
    static boolean isOrdered(String field) {
        String word = field.stripLeading();
        // Nearly all fields, numbers too, are ruled out before the pattern is tried.
        int marks = 0;
        for (int at = 0; at < Math.min(word.length(), 9); at++) {
            char letter = word.charAt(at);
            marks += letter == '/' || letter == '-' || letter == '.' ? 1 : 0;
        }
        return marks >= 2 && ORDERED.matcher(word).lookingAt();
    }

    /** Reads such a field in the given order, or else in the only order that makes it a date. */
    static Optional<TypedDate> read(String field, DateOrder order) {
        return TypedDate.parse(field, order, false)
                .or(() -> TypedDate.parse(
                        field, order == DateOrder.DAY_FIRST ? DateOrder.MONTH_FIRST : DateOrder.DAY_FIRST, false));
    }

    /** Writes a date with its year first, and its time if it has one, whatever its format leaves out. */
    static String plainly(Value.Numeric date, NumberFormat format, boolean from1904) {
        if (!Day.exists(date.number(), from1904)) {
            return date.text();
        }
        String code = LITERALS.matcher(format.code()).replaceAll("");
        if (!NAMES_A_DAY.matcher(code).find() && (date.number() < 1 || code.contains("["))) {
            String shown = format.format(date, from1904);
            return spells(shown, date, DateOrder.MONTH_FIRST, from1904) ? shown : trim(DURATION.format(date, from1904));
        }
        if (date.number() < 1 && !from1904) {
            return date.text();
        }
        return date.number() % 1 == 0 ? DAY.format(date, from1904) : trim(MOMENT.format(date, from1904));
    }

    /** Tells whether a field reads as this date, but for the rounding of its last bits. */
    static boolean spells(String field, Value.Numeric date, DateOrder order, boolean from1904) {
        return TypedDate.parse(field, order, from1904)
                .filter(read -> Math.abs(read.serial() - date.number()) < 1e-10)
                .isPresent();
    }

    private static String trim(String time) {
        return time.endsWith(".000") ? time.substring(0, time.length() - 4) : time;
    }
}
