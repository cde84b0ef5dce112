package dev.ripple.demo.sheet.value;

import java.time.Year;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A date, a time or both, as someone typed it.
 *
 * @param serial days since the calendar's start, with the time as the fraction
 * @param format the code of a number format that shows it as it was typed
 */
public record TypedDate(double serial, String format) {
    private static final int LONGEST = 48;
    private static final int LAST_SHORT_YEAR = 29;
    private static final String PART = "(\\d{1,4}|[A-Za-z]{3,9})";
    private static final String GAP = "( ?[-/.] ?|,? +)";
    private static final Pattern DATE = Pattern.compile(PART + GAP + PART + "(?:" + GAP + "(\\d{1,4}))?");
    private static final Pattern TIME = Pattern.compile("(?<gap>^| +|(?<=\\d)T)(?<first>\\d{1,4})"
            + "(?::(?<second>\\d\\d?)(?::(?<third>\\d\\d?))?(?<fraction>\\.\\d{1,9})?)?"
            + "(?<half> ?[AaPp][Mm]| [AaPp])?$");

    /**
     * Reads {@code 2024-01-31}, {@code 1/31/24}, {@code 31-Jan-2024}, {@code January 31, 2024}, {@code 9:30 PM} or a
     * date and a time. A date needs all three parts, so that {@code 1-2} and {@code MARCH 1} stay what they are.
     */
    public static Optional<TypedDate> parse(String text, DateOrder order, boolean from1904) {
        return Optional.ofNullable(read(text.strip(), order, from1904, false));
    }

    /** Reads text that a formula uses as a number. Here a missing day is the first, and a missing year this one. */
    public static OptionalDouble coerce(String text, boolean from1904) {
        TypedDate date = read(text.strip(), DateOrder.MONTH_FIRST, from1904, true);
        return date == null ? OptionalDouble.empty() : OptionalDouble.of(date.serial);
    }

    private static @Nullable TypedDate read(String word, DateOrder order, boolean from1904, boolean partial) {
        if (word.length() < 3
                || word.length() > LONGEST
                || (!isNumber(word) && CalendarNames.month(word.substring(0, 3)) == 0)) {
            return null;
        }
        Matcher clock = TIME.matcher(word);
        if (!clock.find() || (clock.group("second") == null && clock.group("half") == null)) {
            return date(word, order, from1904, partial);
        }
        TypedDate time = time(clock);
        if (time == null || clock.start() == 0) {
            return time;
        }
        TypedDate date = date(word.substring(0, clock.start()), order, from1904, partial);
        String gap = clock.group("gap").equals("T") ? "\"T\"" : " ";
        return date == null ? null : new TypedDate(date.serial + time.serial, date.format + gap + time.format);
    }

    private static @Nullable TypedDate time(Matcher clock) {
        String half = clock.group("half");
        String fraction = clock.group("fraction");
        boolean noHours = fraction != null && clock.group("third") == null;
        int first = Integer.parseInt(clock.group("first"));
        int second = clock.group("second") == null ? 0 : Integer.parseInt(clock.group("second"));
        int third = clock.group("third") == null ? 0 : Integer.parseInt(clock.group("third"));
        if (second > 59 || third > 59 || (half != null && (first > 12 || noHours))) {
            return null;
        }
        int hours = half == null ? first : first % 12 + (half.contains("p") || half.contains("P") ? 12 : 0);
        double seconds = (noHours ? first * 60 + second : hours * 3600 + second * 60 + third)
                + (fraction == null ? 0 : Double.parseDouble(fraction));
        String unit = (noHours ? "m" : "h")
                .repeat(
                        clock.group("first").startsWith("0")
                                        && clock.group("first").length() > 1
                                ? 2
                                : 1);
        String format = (first >= (noHours ? 60 : 24) ? "[" + unit + "]" : unit)
                + (noHours ? ":ss" : clock.group("third") == null ? ":mm" : ":mm:ss")
                + (fraction == null ? "" : "." + "0".repeat(Math.min(fraction.length() - 1, 3)))
                + (half == null ? "" : " AM/PM");
        return new TypedDate(seconds / Day.SECONDS, format);
    }

    private static @Nullable TypedDate date(String word, DateOrder order, boolean from1904, boolean partial) {
        Matcher match = DATE.matcher(word);
        if (!match.matches() || (match.group(5) == null && !partial)) {
            return null;
        }
        List<String> parts = new ArrayList<>(List.of(match.group(1), match.group(3)));
        List<String> gaps = new ArrayList<>(List.of(match.group(2)));
        if (match.group(5) != null) {
            parts.add(match.group(5));
            gaps.add(match.group(4));
        }
        boolean named = !isNumber(parts.get(0)) || !isNumber(parts.get(1));
        String marks = order == DateOrder.DAY_FIRST ? "-/." : "-/";
        if (!named && !gaps.stream().allMatch(gap -> !gap.isBlank() && marks.contains(gap.strip()))) {
            return null;
        }
        for (String roles : roles(parts, order)) {
            Day day = day(parts, roles, partial);
            if (day != null && day.year() >= 1900 && Day.exists((double) day.serial(from1904), from1904)) {
                return new TypedDate((double) day.serial(from1904), format(parts, gaps, roles));
            }
        }
        return null;
    }

    /** Returns the ways to read the parts, as strings of y, m and d, the likeliest first. */
    private static List<String> roles(List<String> parts, DateOrder order) {
        boolean whole = parts.size() == 3;
        if (isNumber(parts.get(0)) && parts.get(0).length() == 4) {
            return List.of(whole ? "ymd" : "ym");
        }
        boolean dayFirst = isNumber(parts.get(0)) && (!isNumber(parts.get(1)) || order == DateOrder.DAY_FIRST);
        String start = dayFirst ? "dm" : "md";
        return whole ? List.of(start + "y") : List.of(start, "my");
    }

    private static @Nullable Day day(List<String> parts, String roles, boolean partial) {
        String monthPart = parts.get(roles.indexOf('m'));
        String dayPart = roles.contains("d") ? parts.get(roles.indexOf('d')) : "1";
        String yearPart = roles.contains("y")
                ? parts.get(roles.indexOf('y'))
                : Year.now(ZoneId.systemDefault()).toString();
        if (!isNumber(dayPart)
                || !isNumber(yearPart)
                || yearPart.length() == 3
                || (yearPart.length() == 1 && !partial)) {
            return null;
        }
        int year = Integer.parseInt(yearPart);
        int century = yearPart.length() > 2 ? 0 : year <= LAST_SHORT_YEAR ? 2000 : 1900;
        int month = isNumber(monthPart) ? Integer.parseInt(monthPart) : CalendarNames.month(monthPart);
        Day day = new Day(century + year, month, Integer.parseInt(dayPart));
        boolean fits = dayPart.length() <= 2 && (!isNumber(monthPart) || monthPart.length() <= 2);
        return fits && month >= 1 && month <= 12 && day.day() >= 1 && day.day() <= day.lengthOfMonth() ? day : null;
    }

    private static String format(List<String> parts, List<String> gaps, String roles) {
        boolean padded = roles.startsWith("y") || gaps.get(0).equals(".");
        for (int at = 0; at < parts.size(); at++) {
            padded |= roles.charAt(at) != 'y' && parts.get(at).startsWith("0");
        }
        StringBuilder code = new StringBuilder();
        for (int at = 0; at < parts.size(); at++) {
            String part = parts.get(at);
            int width = !isNumber(part)
                    ? Math.min(part.length(), 4)
                    : padded || roles.charAt(at) == 'y' ? part.length() : 1;
            code.append(at == 0 ? "" : gaps.get(at - 1))
                    .append(roles.substring(at, at + 1).repeat(width));
        }
        return code.toString();
    }

    private static boolean isNumber(String part) {
        return part.charAt(0) >= '0' && part.charAt(0) <= '9';
    }
}
