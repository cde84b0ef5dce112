package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.value.DateOrder;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DateFormatSymbols;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out how the cells of one row or column go on when they are filled further. */
final class Series {
    private static final Pattern NUMBERED = Pattern.compile("(?s)(.*?)(?<!\\d)(\\d{1,9})");
    private static final List<List<String>> CYCLES = cycles();

    private final SheetData sheet;
    private final boolean from1904;
    private final LocalDate dayZero;
    private final List<Value> values = new ArrayList<>();
    private final boolean allNumbers;

    Series(SheetData sheet, boolean from1904, Range line) {
        this.from1904 = from1904;
        dayZero = from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30);
        this.sheet = sheet;
        sheet.contents()
                .forEach(
                        line,
                        (row, column, content) -> values.add(
                                content instanceof Content.Constant constant ? constant.value() : Value.BLANK));
        allNumbers = values.stream().allMatch(Value.Numeric.class::isInstance);
    }

    private static List<List<String>> cycles() {
        var names = DateFormatSymbols.getInstance(Locale.US);
        return Stream.of(names.getShortWeekdays(), names.getWeekdays(), names.getShortMonths(), names.getMonths())
                .map(cycle -> Stream.of(cycle).filter(name -> !name.isEmpty()).toList())
                .toList();
    }

    /** Returns what stands for the content of a cell after so many repetitions of the line. */
    Content continued(Content content, Address address, int turn) {
        if (!(content instanceof Content.Constant constant)) {
            return content;
        }
        if (constant.value() instanceof Value.Text text) {
            return Content.Constant.of(new Value.Text(continued(text.text(), turn)));
        }
        boolean dated = sheet.format(address).isDate();
        if (!(constant.value() instanceof Value.Numeric numeric) || !allNumbers || (values.size() == 1 && !dated)) {
            return content;
        }
        Value next = Value.of(continued(numeric.number(), dated, turn));
        return new Content.Constant(next, spelled(next, content.impliedFormat()));
    }

    /** Spells a value as the original was typed, which keeps the format that implies, but never loses a digit. */
    private @Nullable String spelled(Value value, NumberFormat implied) {
        NumberFormat finer = NumberFormat.of(implied.code().replaceFirst("0(\\.0+)?(?![0#,.])", "0.00############"));
        return Stream.of(implied, finer)
                .filter(format -> !format.equals(NumberFormat.GENERAL))
                .map(format -> format.format(value, from1904))
                .filter(text -> Value.parse(text, DateOrder.MONTH_FIRST, from1904)
                        .text()
                        .equals(value.text()))
                .findFirst()
                .orElse(null);
    }

    private double continued(double number, boolean dated, int turn) {
        double first = ((Value.Numeric) values.get(0)).number();
        double last = ((Value.Numeric) values.get(values.size() - 1)).number();
        int gaps = values.size() - 1;
        if (gaps == 0) {
            return number + (number < 1 ? turn / 24.0 : turn);
        }
        long months = dated && first >= 1 && Math.max(first, last) < 3e6 && last >= 1 ? monthsBetween(first, last) : 0;
        if (months != 0 && months % gaps == 0) {
            return (double)
                    ChronoUnit.DAYS.between(dayZero, date(number).plusMonths(months / gaps * values.size() * turn));
        }
        // In decimals, 0.1 and 0.2 go on to 0.3.
        BigDecimal stride = BigDecimal.valueOf(last)
                .subtract(BigDecimal.valueOf(first))
                .multiply(BigDecimal.valueOf((long) values.size() * turn))
                .divide(BigDecimal.valueOf(gaps), MathContext.DECIMAL64);
        return BigDecimal.valueOf(number).add(stride).doubleValue();
    }

    private long monthsBetween(double first, double last) {
        return date(first).getDayOfMonth() == date(last).getDayOfMonth()
                ? ChronoUnit.MONTHS.between(date(first), date(last))
                : 0;
    }

    private LocalDate date(double serial) {
        return dayZero.plusDays((long) serial);
    }

    private String continued(String text, int turn) {
        for (List<String> cycle : CYCLES) {
            if (values.stream().allMatch(value -> cycle.contains(value.text()))) {
                long stride = stride(value -> cycle.indexOf(value.text()), cycle.size());
                return cycle.get(Math.floorMod(cycle.indexOf(text) + stride * turn, cycle.size()));
            }
        }
        Matcher numbered = NUMBERED.matcher(text);
        if (!numbered.matches()) {
            return text;
        }
        String stem = numbered.group(1);
        boolean oneStem = values.stream()
                .map(value -> NUMBERED.matcher(value.text()))
                .allMatch(other -> other.matches() && other.group(1).equals(stem));
        long stride = oneStem ? stride(value -> Integer.parseInt(value.text().substring(stem.length())), 0) : 1;
        String digits = Long.toString(Math.abs(Long.parseLong(numbered.group(2)) + stride * turn));
        int padding = numbered.group(2).startsWith("0") ? numbered.group(2).length() - digits.length() : 0;
        return stem + "0".repeat(Math.max(0, padding)) + digits;
    }

    /** Returns how far one repetition of the line goes, judged by its first step. */
    private long stride(ToIntFunction<Value> position, int period) {
        long step =
                values.size() == 1 ? 1 : position.applyAsInt(values.get(1)) - (long) position.applyAsInt(values.get(0));
        return (period == 0 ? step : Math.floorMod(step, period)) * values.size();
    }
}
