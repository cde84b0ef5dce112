package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.Arrays;

/** An array that a formula writes out or computes. */
final class Matrix implements Table {
    /** The most values in an array. */
    static final int MOST_VALUES = 1 << 22;

    private final int width;
    private final Value[] values;

    private Matrix(int width, Value[] values) {
        this.width = width;
        this.values = values;
    }

    /** Returns an array with the values that {@code element} gives, or an error if it would be too large. */
    static Operand of(int height, int width, Element element) {
        if ((long) height * width > MOST_VALUES) {
            return ErrorCode.NUM.because("An array may have " + MOST_VALUES + " values. Use smaller ranges.");
        }
        var values = new Value[height * width];
        Arrays.setAll(values, index -> element.at(index / width, index % width));
        return new Matrix(width, values);
    }

    @Override
    public int height() {
        return values.length / width;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public Value get(int row, int column) {
        return values[row * width + column];
    }

    @Override
    public void forEach(Visitor visitor) {
        for (int index = 0; index < values.length; index++) {
            if (!(values[index] instanceof Value.Blank)) {
                visitor.visit(index / width, index % width, values[index]);
            }
        }
    }

    @Override
    public Summary summary() {
        var summary = new Summary();
        forEach(summary::add);
        return summary;
    }

    interface Element {
        Value at(int row, int column);
    }
}
