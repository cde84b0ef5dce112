package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Formula;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.functions.Program;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import org.jspecify.annotations.Nullable;

/** What was put into a cell. */
public sealed interface Content {
    /** The content of an empty cell. */
    Constant EMPTY = new Constant(Value.BLANK, "");

    /** Returns the text to edit in the cell {@code home}. Typing it there gives this content again. */
    String input(Address home);

    /** Returns the format for a cell that has none, such as a percentage for {@code 15%}. */
    NumberFormat impliedFormat();

    /** Tells whether a user who types this means a formula: {@code =A1}, or <code>{=A1}</code> for an array formula. */
    static boolean isFormula(String input) {
        return input.startsWith("=") ? input.length() > 1 : input.startsWith("{=") && input.endsWith("}");
    }

    /**
     * Reads what a user typed into the cell {@code home}. An apostrophe makes the rest text.
     *
     * @throws FormulaException if it is a malformed formula
     */
    static Content typed(String input, Address home) {
        if (!isFormula(input)) {
            return Constant.typed(input);
        }
        boolean array = input.startsWith("{");
        String formula = array ? input.substring(1, input.length() - 1) : input;
        return new Computed(Program.compile(Formula.parse(formula, home)), array);
    }

    /**
     * A value.
     *
     * @param typed is the way it was written, if that is known
     */
    record Constant(Value value, @Nullable String typed) implements Content {
        /** Returns a value as it is, so that text is text whatever it looks like. */
        public static Constant of(Value value) {
            return new Constant(value, null);
        }

        /** Reads what a user typed, given that it is no formula. */
        public static Constant typed(String input) {
            if (input.isEmpty()) {
                return EMPTY;
            }
            return new Constant(input.startsWith("'") ? new Value.Text(input.substring(1)) : Value.parse(input), input);
        }

        /** Returns the text to edit, which is the same in every cell. */
        public String input() {
            if (typed != null) {
                return typed;
            }
            String text = value.text();
            boolean misread = value instanceof Value.Text
                    && (isFormula(text) || !typed(text).value.equals(value));
            return misread ? "'" + text : text;
        }

        @Override
        public String input(Address home) {
            return input();
        }

        @Override
        public NumberFormat impliedFormat() {
            return typed != null && value instanceof Value.Numeric
                    ? NumberFormat.impliedBy(typed)
                    : NumberFormat.GENERAL;
        }
    }

    /** A formula, which may be an array formula of one cell. The cells that it is copied to share this object. */
    record Computed(Program program, boolean array) implements Content {
        @Override
        public String input(Address home) {
            return marked(program.formula().text(home));
        }

        String marked(String formula) {
            return array ? "{" + formula + "}" : formula;
        }

        @Override
        public NumberFormat impliedFormat() {
            return program.impliedFormat();
        }
    }

    /** A formula from a file that cannot be parsed, and why. It is kept, so that it is not lost. */
    record Unreadable(String text, String reason) implements Content {
        @Override
        public String input(Address home) {
            return text;
        }

        @Override
        public NumberFormat impliedFormat() {
            return NumberFormat.GENERAL;
        }
    }

    /**
     * A formula from a file that cannot be evaluated here. It shows the value that was saved with it, but only while its
     * inputs are as they were saved too.
     *
     * @param source is {@link Computed} or {@link Unreadable}
     * @param reason says why it cannot be evaluated
     * @param origin is where it was in the file
     * @param array is the cells that it fills together with others, as they were in the file, or null
     */
    record Kept(
            Content source,
            String reason,
            Saved saved,
            Address origin,
            @Nullable Range array) implements Content {
        @Override
        public String input(Address home) {
            return source.input(anchor(home));
        }

        @Override
        public NumberFormat impliedFormat() {
            return NumberFormat.GENERAL;
        }

        /** Returns the cell that the formula is relative to: the first of its array. */
        public Address anchor(Address home) {
            return cells(home).first();
        }

        /** Returns the cells that the formula fills, given that this content is now at {@code home}. */
        public Range cells(Address home) {
            int down = home.row() - origin.row();
            int right = home.column() - origin.column();
            return array == null
                    ? Range.of(home)
                    : new Range(array.first().moved(down, right), array.last().moved(down, right));
        }

        Kept withSource(Content next) {
            return next.equals(source) ? this : new Kept(next, reason, saved, origin, array);
        }
    }
}
