package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Value;
import org.jspecify.annotations.Nullable;

/** The totals of some values. Those of two parts add up to those of the whole, so ranges can share them. */
public final class Summary {
    private double sum;
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;
    private int numbers;
    private int filled;
    private int emptyTexts;
    private Value.@Nullable Fault error;
    private long errorPlace;

    /** Counts a value in. Its place decides which error is the first. Only the maker of a summary may add to it. */
    public void add(int row, int column, Value value) {
        add(row, column, value, 1);
    }

    void add(int row, int column, Value value, int times) {
        if (value instanceof Value.Numeric numeric) {
            addNumbers(numeric.number() * times, numeric.number(), numeric.number(), times);
        } else if (value instanceof Value.Fault fault) {
            addError(fault, (long) row << 32 | column);
        } else if (value instanceof Value.Text text && text.text().isEmpty()) {
            emptyTexts += times;
        }
        filled += value instanceof Value.Blank ? 0 : times;
    }

    /** Counts the values of another summary in. */
    public void add(Summary part) {
        addNumbers(part.sum, part.min, part.max, part.numbers);
        filled += part.filled;
        emptyTexts += part.emptyTexts;
        if (part.error != null) {
            addError(part.error, part.errorPlace);
        }
    }

    /** Counts in the values of a part that comes later, whatever the places that it was given. */
    void append(Summary part) {
        errorPlace = Long.MIN_VALUE;
        add(part);
    }

    private void addNumbers(double total, double least, double most, int count) {
        sum = Operators.add(sum, total);
        min = least < min ? least : min;
        max = most > max ? most : max;
        numbers += count;
    }

    private void addError(Value.Fault fault, long place) {
        if (error == null || place < errorPlace) {
            error = fault;
            errorPlace = place;
        }
    }

    /** Returns the total of the numbers. */
    public double sum() {
        return sum;
    }

    /** Returns the least number, which is infinite if there is none. */
    public double min() {
        return min;
    }

    /** Returns the greatest number, which is infinite if there is none. */
    public double max() {
        return max;
    }

    /** Returns how many values are numbers. */
    public int numbers() {
        return numbers;
    }

    /** Returns how many values are not blank. */
    public int filled() {
        return filled;
    }

    /** Returns how many values are text with no characters. */
    public int emptyTexts() {
        return emptyTexts;
    }

    /** Returns the first error, row by row, or null. */
    public Value.@Nullable Fault error() {
        return error;
    }
}
