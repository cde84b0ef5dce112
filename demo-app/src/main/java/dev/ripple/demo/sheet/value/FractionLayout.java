package dev.ripple.demo.sheet.value;

import dev.ripple.demo.sheet.value.Symbol.Kind;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** Writes numbers by codes such as {@code # ?/?}, {@code ??/??} and {@code # ?/8}. */
final class FractionLayout implements NumberLayout {
    private static final int MOST_PLACES = 7;

    private final Places whole;
    private final Places numerator;
    private final String bar;
    private final List<Symbol> denominator;
    private final long fixed;
    private final String suffix;
    private final int power;

    FractionLayout(List<Symbol> symbols) {
        int slash = Symbol.find(symbols, Kind.SLASH);
        int top = slash;
        while (top > 0 && symbols.get(top - 1).text().equals(" ")) {
            top--;
        }
        int start = top;
        while (start > 0 && symbols.get(start - 1).kind() == Kind.DIGIT) {
            start--;
        }
        int bottom = slash + 1;
        while (bottom < symbols.size() && symbols.get(bottom).text().equals(" ")) {
            bottom++;
        }
        int end = bottom;
        while (end < symbols.size() && symbols.get(end).text().matches("[0-9#?]")) {
            end++;
        }
        if (start == top || end == bottom) {
            throw new IllegalArgumentException("a fraction needs digits on both sides of its slash");
        }
        whole = new Places(symbols.subList(0, start));
        numerator = new Places(symbols.subList(start, top));
        bar = Symbol.print(symbols.subList(top, bottom), "");
        denominator = symbols.subList(bottom, end);
        String written = Symbol.print(denominator, "");
        fixed = written.matches("[1-9]\\d{0,8}") ? Long.parseLong(written) : 0;
        suffix = Symbol.print(symbols.subList(end, symbols.size()), "");
        power = 2 * Symbol.count(symbols, Kind.PERCENT);
    }

    @Override
    public String write(double number, boolean from1904) {
        BigDecimal size = Numbers.decimal(Math.abs(number)).scaleByPowerOfTen(power);
        BigDecimal units = size.setScale(0, RoundingMode.DOWN);
        double part = size.subtract(units).doubleValue();
        long below = fixed > 0 ? fixed : denominatorFor(part);
        long above = Math.round(part * below);
        if (above == below) {
            units = units.add(BigDecimal.ONE);
            above = 0;
        }
        String sign = number < 0 && (above > 0 || units.signum() > 0) ? "-" : "";
        if (whole.count() == 0) {
            BigDecimal improper = units.multiply(BigDecimal.valueOf(below)).add(BigDecimal.valueOf(above));
            return sign + whole.whole("") + fraction(improper.toPlainString(), below) + suffix;
        }
        String fraction = fraction(Long.toString(above), below);
        return sign
                + whole.whole(units.signum() == 0 && above > 0 ? "" : units.toPlainString())
                + (above == 0 ? " ".repeat(fraction.length()) : fraction)
                + suffix;
    }

    private String fraction(String above, long below) {
        StringBuilder digits = new StringBuilder().append(below);
        for (int at = digits.length(); at < denominator.size(); at++) {
            String padding = denominator.get(at).padding();
            digits.insert(padding.equals("0") ? 0 : digits.length(), padding);
        }
        return numerator.whole(above) + bar + digits;
    }

    /** Excel takes the last convergent of the continued fraction that fits, though another fraction may be closer. */
    private long denominatorFor(double part) {
        double limit = Math.pow(10, Math.min(denominator.size(), MOST_PLACES));
        double before = 0;
        double current = 1;
        double rest = part;
        while (rest > 1e-9) {
            double term = Math.floor(1 / rest + 1e-9);
            double next = term * current + before;
            if (next >= limit) {
                break;
            }
            before = current;
            current = next;
            rest = 1 / rest - term;
        }
        return (long) current;
    }
}
