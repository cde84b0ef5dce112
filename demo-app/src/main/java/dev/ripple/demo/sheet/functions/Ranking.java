package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The numbers of some tables in order, held as sorted pieces that other formulas share. */
final class Ranking {
    private final List<Entries> runs = new ArrayList<>();
    private final int[] lengths;
    private final int size;

    /** Fails with the first error in the tables. */
    Ranking(List<Table> tables) {
        long held = 0;
        for (Table table : tables) {
            Summary summary = table.summary();
            Failure.raise(summary.error());
            held += table instanceof Matrix ? summary.filled() : 0;
            LimitException.refuseIf(held > Matrix.MOST_VALUES);
            Piece.of(table, Entries.SORTED).forEach(piece -> runs.add(piece.digest()));
        }
        lengths = runs.stream().mapToInt(run -> run.startOf(Ordering.TEXTS)).toArray();
        size = Arrays.stream(lengths).sum();
    }

    int size() {
        return size;
    }

    int below(Value number) {
        return runs.stream().mapToInt(run -> run.below(number)).sum();
    }

    int upTo(Value number) {
        return runs.stream().mapToInt(run -> run.upTo(number)).sum();
    }

    /** Returns the number that has so many before it. Each round halves the widest stretch that may hold it. */
    double at(int rank) {
        int[] from = new int[lengths.length];
        int[] to = lengths.clone();
        while (true) {
            int widest = 0;
            for (int run = 1; run < to.length; run++) {
                widest = to[run] - from[run] > to[widest] - from[widest] ? run : widest;
            }
            Value pivot = runs.get(widest).value((from[widest] + to[widest]) >>> 1);
            int[] below = runs.stream().mapToInt(run -> run.below(pivot)).toArray();
            if (rank < Arrays.stream(below).sum()) {
                to = below;
                continue;
            }
            from = runs.stream().mapToInt(run -> run.upTo(pivot)).toArray();
            if (rank < Arrays.stream(from).sum()) {
                return ((Value.Numeric) pivot).number();
            }
        }
    }

    /** Returns the number at a rank that may lie between two. */
    double between(double rank) {
        require(rank >= 0 && rank <= size - 1, ErrorCode.NUM, "There is no number at that rank.");
        double low = at((int) rank);
        double part = rank - (int) rank;
        return part == 0 ? low : low + part * (at((int) rank + 1) - low);
    }
}
