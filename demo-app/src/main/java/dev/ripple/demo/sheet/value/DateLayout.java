package dev.ripple.demo.sheet.value;

import dev.ripple.demo.sheet.value.Symbol.Kind;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes serial numbers by codes such as {@code d-mmm-yy}, {@code h:mm AM/PM} and {@code [h]:mm:ss.00}. */
final class DateLayout implements NumberLayout {
    private static final int MOST_DECIMALS = 3;
    private static final int BUDDHIST_ERA = 543;

    private final List<Symbol> symbols;
    private final boolean twelveHours;
    private final int decimals;

    DateLayout(List<Symbol> symbols) {
        this.symbols = symbols;
        twelveHours = Symbol.count(symbols, Kind.HALF_DAY) > 0;
        decimals = Symbol.count(symbols, Kind.DIGIT);
        int first = Symbol.find(symbols, Kind.DIGIT);
        boolean partsOfSeconds = first > 0
                && symbols.get(first - 1).kind() == Kind.POINT
                && Symbol.print(symbols.subList(first, first + decimals), "").equals("0".repeat(decimals));
        if ((decimals > 0 && !partsOfSeconds) || decimals > MOST_DECIMALS || Symbol.count(symbols, Kind.TEXT) > 0) {
            throw new IllegalArgumentException("a date or time is mixed with digits or @");
        }
    }

    @Override
    public @Nullable String write(double number, boolean from1904) {
        if (!Day.exists(from1904 ? Math.abs(number) : number, from1904)) {
            return null;
        }
        long perSecond = (long) Math.pow(10, decimals);
        long ticks = Math.round(Math.abs(number) * Day.SECONDS * perSecond);
        long seconds = ticks / perSecond;
        String fraction = padded(ticks % perSecond, decimals);
        int nextDecimal = 0;
        StringBuilder out = new StringBuilder(number < 0 ? "-" : "");
        for (int at = 0; at < symbols.size(); at++) {
            String text = symbols.get(at).text();
            switch (symbols.get(at).kind()) {
                case DATE ->
                    out.append(isTime(at) ? clock(text, seconds) : calendar(text, seconds / Day.SECONDS, from1904));
                case ELAPSED -> out.append(padded(seconds / secondsIn(text), text.length()));
                case HALF_DAY -> out.append(half(text, seconds % Day.SECONDS >= Day.SECONDS / 2));
                case DIGIT -> out.append(fraction.charAt(nextDecimal++));
                default -> out.append(text);
            }
        }
        return out.toString();
    }

    /** An m means minutes right after hours or next to seconds. */
    private boolean isTime(int at) {
        String text = symbols.get(at).text();
        if (!text.startsWith("m")) {
            return text.startsWith("h") || text.startsWith("s");
        }
        return text.length() <= 2 && (neighbour(at, -1) == 'h' || neighbour(at, 1) == 's' || followsLoneSeconds(at));
    }

    private boolean followsLoneSeconds(int at) {
        return neighbour(at, -1) == 's'
                && symbols.subList(0, at).stream()
                        .noneMatch(symbol ->
                                symbol.kind() != Kind.LITERAL && symbol.text().startsWith("m"));
    }

    private char neighbour(int from, int step) {
        for (int at = from + step; at >= 0 && at < symbols.size(); at += step) {
            Symbol symbol = symbols.get(at);
            if (symbol.kind() == Kind.DATE || symbol.kind() == Kind.ELAPSED) {
                return symbol.text().charAt(0);
            }
        }
        return ' ';
    }

    private String clock(String unit, long seconds) {
        long count = seconds / secondsIn(unit);
        long shown = !unit.startsWith("h") ? count % 60 : twelveHours ? (count + 11) % 12 + 1 : count % 24;
        return padded(shown, Math.min(unit.length(), 2));
    }

    private static String calendar(String unit, long serial, boolean from1904) {
        Day day = Day.of(serial, from1904);
        int width = unit.length();
        return switch (unit.charAt(0)) {
            case 'y' -> year(day.year(), width);
            case 'e' -> year(day.year(), 4);
            case 'b' -> year(day.year() + BUDDHIST_ERA, width);
            case 'm' ->
                width == 5
                        ? CalendarNames.MONTHS.get(day.month() - 1).substring(0, 1)
                        : numberOrName(day.month(), CalendarNames.MONTHS.get(day.month() - 1), width);
            case 'd', 'a' -> numberOrName(day.day(), CalendarNames.WEEKDAYS.get(Day.weekday(serial, from1904)), width);
            default -> "";
        };
    }

    private static String year(int year, int width) {
        return width <= 2 ? padded(year % 100, 2) : Integer.toString(year);
    }

    private static String numberOrName(int number, String name, int width) {
        return width <= 2 ? padded(number, width) : width == 3 ? name.substring(0, 3) : name;
    }

    private static String half(String both, boolean afternoon) {
        int slash = both.indexOf('/');
        String half = afternoon ? both.substring(slash + 1) : both.substring(0, slash);
        return half.length() > 1 ? half.toUpperCase(Locale.ROOT) : half;
    }

    private static int secondsIn(String unit) {
        return unit.startsWith("h") ? 3600 : unit.startsWith("m") ? 60 : 1;
    }

    private static String padded(long number, int width) {
        String digits = Long.toString(number);
        return "0".repeat(Math.max(0, width - digits.length())) + digits;
    }
}
