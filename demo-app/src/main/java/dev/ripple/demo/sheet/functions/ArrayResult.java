package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;

/** All the values that a formula gives, as cells show them. It never changes. */
public final class ArrayResult {
    private final Operand values;

    ArrayResult(Operand values) {
        this.values = values;
    }

    /** Returns the number of rows. */
    public int height() {
        return values instanceof Table table ? table.height() : 1;
    }

    /** Returns the number of columns. */
    public int width() {
        return values instanceof Table table ? table.width() : 1;
    }

    /** Returns a value, with 0 for a blank. A single row or column repeats, and past the end of others comes #N/A. */
    public Value get(int row, int column) {
        Value value = Operands.element(values, row, column);
        return value instanceof Value.Blank ? value.toNumber() : value;
    }

    /** Tells whether both are the same single value, or one object. */
    public boolean isSame(ArrayResult other) {
        return values.equals(other.values);
    }

    @Override
    public String toString() {
        return values instanceof Table ? height() + " × " + width() + " values" : values.toString();
    }
}
