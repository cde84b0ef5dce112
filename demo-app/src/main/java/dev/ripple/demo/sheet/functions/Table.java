package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;

/** Values in rows and columns, counted from zero: the cells of a range, or an array. */
public interface Table extends Operand {
    /** Returns the number of rows. */
    int height();

    /** Returns the number of columns. */
    int width();

    /** Returns one value, which may be blank. */
    Value get(int row, int column);

    /** Visits the values that are not blank, row by row. Empty space costs next to nothing. */
    void forEach(Visitor visitor);

    /** Returns the totals of the values. */
    Summary summary();

    /** Is told of each value in turn. */
    @FunctionalInterface
    interface Visitor {
        /** Takes the value at this place in the table. */
        void visit(int row, int column, Value value);
    }
}
