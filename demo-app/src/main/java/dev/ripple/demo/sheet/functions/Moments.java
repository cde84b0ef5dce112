package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.function.Function;

/** The product and the spread of some numbers, with their summary. Those of two parts give those of the whole. */
final class Moments {
    /** The moments of all of a table's values. */
    static final Function<Table, Moments> OF_ALL = table -> {
        var moments = new Moments();
        table.forEach(moments::add);
        return moments;
    };

    /** The same, with text as 0 and truth values as 0 and 1. */
    static final Function<Table, Moments> OF_COERCED = table -> {
        var moments = new Moments();
        table.forEach((row, column, value) ->
                moments.add(row, column, value instanceof Value.Text ? Value.of(0) : value.toNumber()));
        return moments;
    };

    private final Summary summary = new Summary();
    private double product = 1;
    private double mean;
    private double squares;

    /** Combines what a digest makes of each piece of some tables. */
    static Moments of(List<Table> tables, Function<Table, Moments> digest) {
        var whole = new Moments();
        for (Table table : tables) {
            for (Piece<Moments> piece : Piece.of(table, digest)) {
                Moments part = piece.digest();
                whole.merge(part.summary.numbers(), part.product, part.mean, part.squares);
                whole.summary.append(part.summary);
            }
        }
        return whole;
    }

    void add(int row, int column, Value value) {
        if (value instanceof Value.Numeric number) {
            merge(1, number.number(), number.number(), 0);
        }
        summary.add(row, column, value);
    }

    /** Sums squared distances from the mean, as the difference of two large sums would lose the digits that matter. */
    private void merge(int count, double otherProduct, double otherMean, double otherSquares) {
        if (count > 0) {
            double share = (double) count / (summary.numbers() + count);
            double distance = otherMean - mean;
            squares += otherSquares + distance * summary.numbers() * share * distance;
            mean += distance * share;
            product *= otherProduct;
        }
    }

    Summary summary() {
        return summary;
    }

    double product() {
        Failure.raise(summary.error());
        return summary.numbers() == 0 ? 0 : product;
    }

    double variance(boolean ofSample) {
        Failure.raise(summary.error());
        int freedom = summary.numbers() - (ofSample ? 1 : 0);
        require(freedom > 0, ErrorCode.DIV_ZERO, "There are too few numbers to have a spread.");
        return squares / freedom;
    }
}
