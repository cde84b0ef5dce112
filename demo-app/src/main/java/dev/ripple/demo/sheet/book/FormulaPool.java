package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.FormulaException;
import java.util.HashMap;
import java.util.Map;

/** Makes the formulas of many cells, and gives a cell the very object of its neighbour if it is a copy of that. */
public final class FormulaPool {
    private final Map<Integer, Content.Computed> lastInColumn = new HashMap<>();

    /**
     * Returns what {@link Content#typed} does.
     *
     * @throws FormulaException if it is a malformed formula
     */
    public Content typed(String input, Address home) {
        if (!Content.isFormula(input)) {
            return Content.Constant.typed(input);
        }
        boolean array = input.startsWith("{");
        return formula(
                array ? input.substring(1, input.length() - 1) : input,
                home,
                array ? Content.Mode.ARRAY : Content.Mode.SPILLING);
    }

    /** Returns what {@link Content.Computed#of} does. */
    Content.Computed formula(String text, Address home, Content.Mode mode) {
        Content.Computed content = lastInColumn.get(home.column());
        if (content == null || !serves(content, text, home, mode)) {
            Content.Computed left = lastInColumn.get(home.column() - 1);
            content = left != null && serves(left, text, home, mode) ? left : Content.Computed.of(text, home, mode);
            lastInColumn.put(home.column(), content);
        }
        return content;
    }

    /** Returns a formula of a file, which starts with an equals sign and may be malformed. */
    public Content lenient(String text, Address home, Content.Mode mode) {
        try {
            return formula(text, home, mode);
        } catch (FormulaException malformed) {
            return new Content.Unreadable(
                    mode == Content.Mode.ARRAY ? "{" + text + "}" : text, String.valueOf(malformed.getMessage()));
        }
    }

    /** Returns what {@link #typed} does, but keeps a malformed formula as {@linkplain Content.Unreadable unreadable}. */
    public Content lenient(String input, Address home) {
        try {
            return typed(input, home);
        } catch (FormulaException malformed) {
            return new Content.Unreadable(input, String.valueOf(malformed.getMessage()));
        }
    }

    private static boolean serves(Content.Computed other, String text, Address home, Content.Mode mode) {
        return other.mode() == mode
                && other.program().formula().fits(home)
                && other.text(home).equals(text);
    }
}
