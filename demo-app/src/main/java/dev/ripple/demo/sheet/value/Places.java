package dev.ripple.demo.sheet.value;

import dev.ripple.demo.sheet.value.Symbol.Kind;
import java.util.ArrayList;
import java.util.List;

/** A run of places for digits, with the literals between them and what its commas and percent signs mean. */
final class Places {
    private final List<Symbol> symbols = new ArrayList<>();
    private final int count;
    private boolean grouped;
    private int power;

    Places(List<Symbol> written) {
        count = Symbol.count(written, Kind.DIGIT);
        int seen = 0;
        boolean afterDigit = false;
        for (Symbol symbol : written) {
            if (symbol.kind() == Kind.COMMA && afterDigit) {
                grouped |= seen < count;
                power -= seen < count ? 0 : 3;
            } else {
                afterDigit = symbol.kind() == Kind.DIGIT;
                seen += afterDigit ? 1 : 0;
                power += symbol.kind() == Kind.PERCENT ? 2 : 0;
                symbols.add(symbol);
            }
        }
    }

    int count() {
        return count;
    }

    /** Returns the power of ten by which these symbols scale the number. */
    int power() {
        return power;
    }

    /** Fills the places from the right. The first takes all the digits that are left over. */
    String whole(String digits) {
        StringBuilder out = new StringBuilder();
        int place = count;
        for (Symbol symbol : symbols) {
            if (symbol.kind() != Kind.DIGIT) {
                out.append(symbol.text());
                continue;
            }
            for (int rank = place == count ? Math.max(place, digits.length()) : place; rank >= place; rank--) {
                int at = digits.length() - rank;
                String shown = at >= 0 ? digits.substring(at, at + 1) : symbol.padding();
                out.append(shown);
                if (grouped && rank > 1 && rank % 3 == 1) {
                    out.append(shown.isBlank() ? shown : ",");
                }
            }
            place--;
        }
        return count == 0 ? out + digits : out.toString();
    }

    /** Fills the places from the left, with no more digits than there are places. */
    String decimals(String digits) {
        StringBuilder out = new StringBuilder();
        int at = 0;
        for (Symbol symbol : symbols) {
            if (symbol.kind() == Kind.DIGIT) {
                out.append(at < digits.length() ? digits.substring(at, at + 1) : symbol.padding());
                at++;
            } else {
                out.append(symbol.text());
            }
        }
        return out.toString();
    }
}
