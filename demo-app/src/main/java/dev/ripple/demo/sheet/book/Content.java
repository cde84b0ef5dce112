package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Formula;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.functions.NameLookup;
import dev.ripple.demo.sheet.functions.Program;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import org.jspecify.annotations.Nullable;

/** What was put into a cell. */
public sealed interface Content {

    /** Returns the text to edit in the cell {@code home}. Typing it there gives this content again. */
    String input(Address home);

    /** Returns the format for a cell that has none, such as a percentage for {@code 15%}. */
    NumberFormat impliedFormat();

    /** As {@link #input(Address)}, where the names decide if an old plain formula shows {@code @} before them. */
    default String input(Address home, NameLookup names) {
        return input(home);
    }

    /** Returns the cells that hold this content together, given that one of them is {@code home}. */
    default Range cells(Address home) {
        return Range.of(home);
    }

    /** Returns the well-formed formula that this is, keeps or is a part of, or null. */
    default @Nullable Computed computed() {
        return null;
    }

    /** Tells whether a user who types this means a formula without its equals sign, as in {@code +B2+C2}. */
    static boolean isSignedFormula(String input) {
        // A phone number and an item of a list start with a sign too.
        if (!input.matches("(?s)[-+].+")
                || input.matches("\\+[-\\d ()./]+|[-+]+[\\p{L} ]*")
                || !(Value.parse(input) instanceof Value.Text)) {
            return false;
        }
        return new FormulaPool().lenient("=" + input, Address.A1) instanceof Computed;
    }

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
        return Computed.of(formula, home, array ? Mode.ARRAY : Mode.SPILLING);
    }

    /**
     * A value.
     *
     * @param typed is the way it was written, if that is known
     */
    record Constant(Value value, @Nullable String typed) implements Content {
        /** The content of an empty cell. */
        public static final Constant EMPTY = new Constant(Value.BLANK, "");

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
                return value instanceof Value.Text && isSignedFormula(typed) ? "'" + typed : typed;
            }
            String text = value.text();
            boolean misread = value instanceof Value.Text
                    && (isFormula(text)
                            || isSignedFormula(text)
                            || !typed(text).value.equals(value));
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

    /** How a formula treats ranges and arrays. */
    enum Mode {
        /** As it is typed: ranges are taken element by element, and a result of several values spills. */
        SPILLING,
        /** As a plain formula of an xlsx file: where one value is needed, a range gives its cell beside the formula. */
        PLAIN,
        /** As an array formula in braces, which fills just the cells that hold it. */
        ARRAY
    }

    /** A formula. The cells that it is copied to share this object. */
    record Computed(Program program, Mode mode, @Override NumberFormat impliedFormat) implements Content {
        /**
         * Compiles a formula that starts with an equals sign.
         *
         * @throws FormulaException if it is malformed
         */
        public static Computed of(String formula, Address home, Mode mode) {
            Program program = Program.compile(Formula.parse(formula, home));
            return new Computed(program, mode, program.impliedFormat());
        }

        @Override
        public String input(Address home) {
            return input(home, NameLookup.NONE);
        }

        @Override
        public String input(Address home, NameLookup names) {
            return switch (mode) {
                case SPILLING -> text(home);
                case PLAIN -> program.withIntersections(home, names);
                case ARRAY -> "{" + text(home) + "}";
            };
        }

        /** Returns the formula with nothing that tells its mode. */
        public String text(Address home) {
            return program.formula().text(home);
        }

        @Override
        public Computed computed() {
            return this;
        }

        /** Returns this formula with another implied format. */
        public Computed with(NumberFormat format) {
            return format.equals(impliedFormat) ? this : new Computed(program, mode, format);
        }
    }

    /**
     * One of the cells of an array formula that fills several.
     *
     * @param formula is {@link Computed} or {@link Unreadable}, and relative to the array's first cell
     * @param down is how far this cell is below the first
     * @param right is how far it is to the right of the first
     */
    record ArrayPart(Content formula, int down, int right, int height, int width) implements Content {
        static ArrayPart of(Content formula, Range array, Address cell) {
            Address first = array.first();
            return new ArrayPart(
                    formula, cell.row() - first.row(), cell.column() - first.column(), array.height(), array.width());
        }

        @Override
        public String input(Address home) {
            return formula.input(cells(home).first());
        }

        @Override
        public NumberFormat impliedFormat() {
            return formula.impliedFormat();
        }

        @Override
        public Range cells(Address home) {
            return new Range(home.moved(-down, -right), home.moved(height - 1 - down, width - 1 - right));
        }

        @Override
        public @Nullable Computed computed() {
            return formula.computed();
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
     * @param source is {@link Computed}, {@link ArrayPart} or {@link Unreadable}
     * @param reason says why it cannot be evaluated
     */
    record Kept(Content source, String reason, Saved saved) implements Content {
        @Override
        public String input(Address home) {
            return source.input(home);
        }

        @Override
        public NumberFormat impliedFormat() {
            return NumberFormat.GENERAL;
        }

        @Override
        public Range cells(Address home) {
            return source.cells(home);
        }

        @Override
        public @Nullable Computed computed() {
            return source.computed();
        }
    }
}
