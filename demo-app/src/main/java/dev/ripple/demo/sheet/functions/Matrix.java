package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * An array that a formula writes out or computes. Only its top left part is stored: the last stored row stands for all
 * rows below it, and the last stored column likewise. So arithmetic on whole columns stops where their data does.
 */
final class Matrix implements Table {
    /** The most values that an array stores. */
    static final int MOST_VALUES = 1 << 22;

    private static final int MOST_PLACES = 1 << 25;
    private static final int MOST_CHARACTERS = 1 << 26;
    private static final int MOST_REFERENCES = 1 << 18;

    private final int height;
    private final int width;
    private final int storedColumns;
    private final Value[] values;
    private final Map<Integer, Area> references = new HashMap<>();

    private Matrix(int height, int width, int storedRows, int storedColumns) {
        LimitException.refuseIf((long) height * width > MOST_PLACES || (long) storedRows * storedColumns > MOST_VALUES);
        this.height = height;
        this.width = width;
        this.storedColumns = storedColumns;
        values = new Value[storedRows * storedColumns];
    }

    /** Returns an array with the values that {@code element} gives. */
    static Matrix of(int height, int width, Element element) {
        return of(height, width, height, width, element);
    }

    /** As {@link #of(int, int, Element)}, where nothing changes after so many rows and columns. */
    static Matrix of(int height, int width, int storedRows, int storedColumns, Element element) {

        var matrix = new Matrix(height, width, storedRows, storedColumns);
        long characters = 0;
        for (int index = 0; index < matrix.values.length; index++) {
            Checkpoints.at(index);
            Operand result = element.at(index / storedColumns, index % storedColumns);
            if (result instanceof Area area) {
                matrix.references.put(index, area);
            }
            matrix.values[index] = Operands.element(result, 0, 0);
            characters += matrix.values[index] instanceof Value.Text text
                    ? text.text().length()
                    : 0;
            LimitException.refuseIf(characters > MOST_CHARACTERS || matrix.references.size() > MOST_REFERENCES);
        }
        return matrix;
    }

    static Matrix holding(Value value) {
        return of(1, 1, (row, column) -> value);
    }

    static Matrix column(List<? extends Value> values) {
        return of(values.size(), 1, (row, column) -> values.get(row));
    }

    /** Returns an array of the size of all these together, whose elements depend only on theirs. */
    static Matrix over(List<Matrix> arrays, Element element) {
        int height = 1;
        int width = 1;
        for (Matrix array : arrays) {
            height = Math.max(height, array.height);
            width = Math.max(width, array.width);
        }
        int rows = 1;
        int columns = 1;
        for (Matrix array : arrays) {
            // Past the end of a shorter array comes #N/A.
            rows = Math.max(rows, array.height > 1 && array.height < height ? array.height + 1 : array.storedRows());
            columns = Math.max(columns, array.width > 1 && array.width < width ? array.width + 1 : array.storedColumns);
        }
        return of(height, width, rows, columns, element);
    }

    /** Returns a table's values as an array. */
    static Matrix copyOf(Table table) {
        if (table instanceof Matrix matrix) {
            return matrix;
        }
        Table source = table instanceof Area area ? area.whole() : table;
        int[] used = {0, 0};
        source.forEach((row, column, value) -> {
            used[0] = row + 1;
            used[1] = Math.max(used[1], column + 1);
        });
        int rows = Math.min(table.height(), used[0] + 1);
        int columns = Math.min(table.width(), used[1] + 1);

        var matrix = new Matrix(table.height(), table.width(), rows, columns);
        Arrays.fill(matrix.values, Value.BLANK);
        source.forEach((row, column, value) -> matrix.values[row * columns + column] = value);
        return matrix;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public int width() {
        return width;
    }

    /** Returns this array with its rows as columns if asked, so that code for rows serves columns too. */
    Matrix transposedIf(boolean asked) {
        return asked ? of(width, height, storedColumns, storedRows(), (row, column) -> get(column, row)) : this;
    }

    /** Returns the rows with these indexes, in that order. */
    Matrix rows(int[] indexes) {
        return of(indexes.length, width, indexes.length, storedColumns, (row, column) -> get(indexes[row], column));
    }

    /** Returns all values row by row, blanks too. */
    List<Value> toList() {
        LimitException.refuseIf(Operands.size(this) > MOST_VALUES);
        return IntStream.range(0, height * width)
                .mapToObj(at -> get(at / width, at % width))
                .toList();
    }

    int storedValues() {
        return values.length;
    }

    int storedRows() {
        return values.length / storedColumns;
    }

    int storedColumns() {
        return storedColumns;
    }

    @Override
    public Value get(int row, int column) {
        return values[indexOf(row, column)];
    }

    /** Tells whether some values are only the first cells of references, which {@link #reference} gives in full. */
    boolean holdsReferences() {
        return !references.isEmpty();
    }

    Operand reference(int row, int column) {
        Area area = references.get(indexOf(row, column));
        return area == null ? get(row, column) : area;
    }

    private int indexOf(int row, int column) {
        return Math.min(row, storedRows() - 1) * storedColumns + Math.min(column, storedColumns - 1);
    }

    @Override
    public void forEach(Visitor visitor) {
        long steps = 0;
        for (int row = 0; row < height; row++) {
            boolean filled = false;
            int columns = get(row, width - 1) instanceof Value.Blank ? storedColumns : width;
            for (int column = 0; column < columns; column++) {
                Checkpoints.at(steps++);
                Value value = get(row, column);
                if (!(value instanceof Value.Blank)) {
                    filled = true;
                    visitor.visit(row, column, value);
                }
            }
            if (!filled && row >= storedRows() - 1) {
                return;
            }
        }
    }

    @Override
    public Summary summary() {
        var summary = new Summary();
        int rows = storedRows();
        for (int index = 0; index < values.length; index++) {
            Checkpoints.at(index);
            int row = index / storedColumns;
            int column = index % storedColumns;
            int times = (row == rows - 1 ? height - row : 1) * (column == storedColumns - 1 ? width - column : 1);
            summary.add(row, column, values[index], times);
        }
        return summary;
    }

    interface Element {
        Operand at(int row, int column);
    }
}
