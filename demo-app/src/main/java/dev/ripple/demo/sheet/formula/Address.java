package dev.ripple.demo.sheet.formula;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The place of a cell, counted from zero. Addresses are ordered as text is read: row by row. */
public record Address(int row, int column) implements Comparable<Address> {
    /** The rows of a sheet, as in Excel. */
    public static final int ROWS = 1_048_576;

    /** The columns of a sheet, A to XFD. */
    public static final int COLUMNS = 16_384;

    /** The first cell. */
    public static final Address A1 = new Address(0, 0);

    /** Checks that the place is on the sheet. */
    public Address {
        if (row < 0 || row >= ROWS || column < 0 || column >= COLUMNS) {
            throw new IllegalArgumentException("Row " + row + ", column " + column + " is not on the sheet.");
        }
    }

    /**
     * Returns the address that is written as {@code B7} or {@code $b$7}.
     *
     * @throws IllegalArgumentException if the text names no cell
     */
    public static Address of(String text) {
        return parse(text)
                .orElseThrow(() -> new IllegalArgumentException(
                        "'" + text + "' is not a cell. Cells run from A1 to XFD" + ROWS + "."));
    }

    /** Returns the address that {@code text} names, if it names one. */
    public static Optional<Address> parse(String text) {
        int split = text.startsWith("$") ? 1 : 0;
        while (split < text.length() && Character.isLetter(text.charAt(split))) {
            split++;
        }
        int column = parseIndex(text, 0, split, 'A', COLUMNS);
        int row = parseIndex(text, split, text.length(), '0', ROWS);
        return row < 0 || column < 0 ? Optional.empty() : Optional.of(new Address(row, column));
    }

    /** Returns the letters of a column. */
    public static String columnName(int column) {
        return appendColumn(new StringBuilder(), column).toString();
    }

    static StringBuilder appendColumn(StringBuilder text, int column) {
        return (column < 26 ? text : appendColumn(text, column / 26 - 1)).append((char) ('A' + column % 26));
    }

    /** Returns the index of a column such as {@code $AB}, or -1. */
    static int parseColumn(String text) {
        return parseIndex(text, 0, text.length(), 'A', COLUMNS);
    }

    /** Returns the index of a row such as {@code $12}, or -1. */
    static int parseRow(String text) {
        return parseIndex(text, 0, text.length(), '0', ROWS);
    }

    private static int parseIndex(String text, int from, int to, char firstDigit, int count) {
        int base = firstDigit == 'A' ? 26 : 10;
        int firstDigitWorth = firstDigit == 'A' ? 1 : 0;
        int number = 0;
        for (int at = from < to && text.charAt(from) == '$' ? from + 1 : from; at < to; at++) {
            char letter = text.charAt(at);
            // Not toUpperCase, which would take ß and ı for column letters.
            int digit = (letter >= 'a' ? letter - 'a' + 'A' : letter) - firstDigit;
            number = number * base + digit + firstDigitWorth;
            if (digit < 0 || digit >= base || number > count) {
                return -1;
            }
        }
        return number - 1;
    }

    /** Returns the address so many rows down and columns to the right, stopping at the edges of the sheet. */
    public Address moved(int down, int right) {
        return new Address(
                Math.max(0, Math.min(ROWS - 1, row + down)), Math.max(0, Math.min(COLUMNS - 1, column + right)));
    }

    // A record's own equals and hashCode are slow until the JIT compiler gets to them, and these are on every path.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Address address && row == address.row && column == address.column;
    }

    @Override
    public int hashCode() {
        return column * (ROWS - 3) + row;
    }

    @Override
    public int compareTo(Address other) {
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }

    @Override
    public String toString() {
        return appendColumn(new StringBuilder(), column).append(row + 1).toString();
    }
}
