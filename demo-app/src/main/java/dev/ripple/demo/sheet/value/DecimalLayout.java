package dev.ripple.demo.sheet.value;

import dev.ripple.demo.sheet.value.Symbol.Kind;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** Writes numbers by codes such as {@code #,##0.00}, {@code 0%} and {@code ##0.0E+0}. */
final class DecimalLayout implements NumberLayout {
    private final Places whole;
    private final String point;
    private final Places decimals;
    private final String exponentMark;
    private final Places exponent;

    DecimalLayout(List<Symbol> symbols) {
        int mark = Symbol.find(symbols, Kind.EXPONENT);
        int dot = Math.min(Symbol.find(symbols, Kind.POINT), mark);
        whole = new Places(symbols.subList(0, dot));
        point = dot < mark ? "." : "";
        decimals = new Places(symbols.subList(Math.min(dot + 1, mark), mark));
        exponentMark = mark < symbols.size() ? symbols.get(mark).text() : "";
        exponent = new Places(symbols.subList(Math.min(mark + 1, symbols.size()), symbols.size()));
    }

    @Override
    public String write(double number, boolean from1904) {
        BigDecimal size = Numbers.decimal(Math.abs(number)).scaleByPowerOfTen(whole.power() + decimals.power());
        // Rounding may carry into a new digit, so the power comes from the rounded number.
        int power = powerFor(round(size, powerFor(size)).scaleByPowerOfTen(powerFor(size)));
        BigDecimal rounded = round(size, power);
        String digits = rounded.stripTrailingZeros().toPlainString();
        int dot = digits.contains(".") ? digits.indexOf('.') : digits.length();
        return (number < 0 && rounded.signum() != 0 ? "-" : "")
                + whole.whole(digits.startsWith("0") ? "" : digits.substring(0, dot))
                + point
                + decimals.decimals(digits.substring(Math.min(dot + 1, digits.length())))
                + (exponentMark.isEmpty() ? "" : writeExponent(power));
    }

    /** Returns the number that is shown. */
    double round(double number) {
        int scale = whole.power() + decimals.power();
        BigDecimal size = Numbers.decimal(number).scaleByPowerOfTen(scale);
        return round(size, powerFor(size))
                .scaleByPowerOfTen(powerFor(size) - scale)
                .doubleValue();
    }

    private BigDecimal round(BigDecimal size, int power) {
        return size.scaleByPowerOfTen(-power).setScale(decimals.count(), RoundingMode.HALF_UP);
    }

    /** The exponent is a multiple of the number of places before the point. */
    private int powerFor(BigDecimal size) {
        if (exponentMark.isEmpty() || size.signum() == 0) {
            return 0;
        }
        int first = Numbers.exponent(size);
        return whole.count() == 0 ? first + 1 : Math.floorDiv(first, whole.count()) * whole.count();
    }

    private String writeExponent(int power) {
        String sign = power < 0 ? "-" : exponentMark.endsWith("+") ? "+" : "";
        return exponentMark.charAt(0) + sign + exponent.whole(Integer.toString(Math.abs(power)));
    }
}
