package dev.ripple.demo.sheet.value;

import java.util.Optional;
import java.util.OptionalDouble;

/** What a cell or a part of a formula is worth. Errors are values too, and flow through formulas as in Excel. */
public sealed interface Value extends Operand {
    /** The value of an empty cell. */
    Value BLANK = new Blank();

    /** Returns the value as a cell with no format shows it. */
    String text();

    /** Returns the {@link Numeric} that arithmetic takes this value for, or else a {@link Fault}. */
    Value toNumber();

    /** Returns a number, or {@code #NUM!} for what no cell can hold. */
    static Value of(double number) {
        // Adding zero turns -0 into 0.
        return Double.isFinite(number)
                ? new Numeric(number + 0.0)
                : ErrorCode.NUM.because("The result is too large, or is no real number.");
    }

    /** Returns the number, date, truth value or error that {@code typed} spells, or else the text itself. */
    static Value parse(String typed) {
        return parse(typed, DateOrder.MONTH_FIRST, false);
    }

    /** As {@link #parse(String)}, for a given order of day and month and a workbook whose days may count from 1904. */
    static Value parse(String typed, DateOrder order, boolean from1904) {
        String word = typed.strip();
        if (word.equalsIgnoreCase("TRUE") || word.equalsIgnoreCase("FALSE")) {
            return new Logical(Boolean.parseBoolean(word));
        }
        if (word.startsWith("#")) {
            return ErrorCode.parse(word).<Value>map(code -> code.because("")).orElse(new Text(typed));
        }
        OptionalDouble number = Numbers.parse(word);
        if (number.isPresent()) {
            return Numbers.isIdentifier(word) ? new Text(typed) : of(number.getAsDouble());
        }
        Optional<TypedDate> date = TypedDate.parse(word, order, from1904);
        return date.isPresent() ? of(date.get().serial()) : new Text(typed);
    }

    /** No value. */
    record Blank() implements Value {
        @Override
        public String text() {
            return "";
        }

        @Override
        public Value toNumber() {
            return new Numeric(0);
        }

        @Override
        public String toString() {
            return "empty";
        }
    }

    /** A finite number. */
    record Numeric(double number) implements Value {
        @Override
        public String text() {
            return Numbers.format(number, Numbers.PRECISION);
        }

        @Override
        public Value toNumber() {
            return this;
        }

        @Override
        public String toString() {
            return text();
        }
    }

    /** Text, which arithmetic accepts if it spells a number, a date or a time. */
    record Text(@Override String text) implements Value {
        /** The most characters in a cell, as in Excel. */
        public static final int MAX_LENGTH = 32_767;

        @Override
        public Value toNumber() {
            return toNumber(false);
        }

        /** As {@link #toNumber()}, in a workbook whose days may count from 1904. */
        public Value toNumber(boolean from1904) {
            OptionalDouble number = Numbers.parse(text);
            if (number.isEmpty()) {
                number = TypedDate.coerce(text, from1904);
            }
            return number.isPresent()
                    ? of(number.getAsDouble())
                    : ErrorCode.VALUE.because("The text \"" + text + "\" is used as a number.");
        }

        @Override
        public String toString() {
            return '"' + text + '"';
        }
    }

    /** TRUE or FALSE. */
    record Logical(boolean truth) implements Value {
        @Override
        public String text() {
            return truth ? "TRUE" : "FALSE";
        }

        @Override
        public Value toNumber() {
            return new Numeric(truth ? 1 : 0);
        }

        @Override
        public String toString() {
            return text();
        }
    }

    /** An error, with its reason, which is empty if the error was typed. A cycle's reason is its path. */
    record Fault(ErrorCode code, String reason) implements Value {
        @Override
        public String text() {
            return code.text();
        }

        @Override
        public Value toNumber() {
            return this;
        }

        @Override
        public String toString() {
            return text();
        }
    }
}
