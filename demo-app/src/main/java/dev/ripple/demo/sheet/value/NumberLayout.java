package dev.ripple.demo.sheet.value;

import dev.ripple.demo.sheet.value.Symbol.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How one section of a format writes numbers. */
interface NumberLayout {
    /** The characters that General gives a number in a column of the standard width. */
    int GENERAL_WIDTH = 11;

    /** Writes a number, with a minus if it is negative and doesn't round to zero. Null means that it has no text. */
    @Nullable String write(double number, boolean from1904);

    /** Throws {@link IllegalArgumentException} for symbols that don't go together. */
    static NumberLayout of(List<Symbol> symbols) {
        if (Symbol.count(symbols, Kind.DATE)
                        + Symbol.count(symbols, Kind.ELAPSED)
                        + Symbol.count(symbols, Kind.HALF_DAY)
                > 0) {
            return new DateLayout(symbols);
        }
        if (Symbol.count(symbols, Kind.DIGIT) == 0) {
            return (number, from1904) ->
                    (number < 0 ? "-" : "") + Symbol.print(symbols, Numbers.general(Math.abs(number), GENERAL_WIDTH));
        }
        if (Symbol.count(symbols, Kind.TEXT) + Symbol.count(symbols, Kind.GENERAL) > 0) {
            throw new IllegalArgumentException("digits are mixed with @ or General");
        }
        return Symbol.count(symbols, Kind.SLASH) > 0 ? new FractionLayout(symbols) : new DecimalLayout(symbols);
    }
}
