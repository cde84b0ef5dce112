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
        Content.Computed content = lastInColumn.get(home.column());
        if (content == null || !serves(content, input, home)) {
            Content.Computed left = lastInColumn.get(home.column() - 1);
            content = left != null && serves(left, input, home) ? left : (Content.Computed) Content.typed(input, home);
            lastInColumn.put(home.column(), content);
        }
        return content;
    }

    /** Returns what {@link #typed} does, but keeps a malformed formula as {@linkplain Content.Unreadable unreadable}. */
    public Content lenient(String input, Address home) {
        try {
            return typed(input, home);
        } catch (FormulaException malformed) {
            return new Content.Unreadable(input, String.valueOf(malformed.getMessage()));
        }
    }

    private static boolean serves(Content.Computed other, String input, Address home) {
        return other.program().formula().fits(home) && other.input(home).equals(input);
    }
}
