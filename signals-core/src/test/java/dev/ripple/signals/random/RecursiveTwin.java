package dev.ripple.signals.random;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How many bodies must run: the engine's rules with no marks, no subscriptions and no care for speed or depth. To read
 * a cell, read what it read last time, in order, and run it at the first input with a new version. It knows no cycles.
 */
final class RecursiveTwin {
    final int[] runs;

    private final BitSet primitive;
    private final Map<Integer, List<Seen>> effects = new HashMap<>();
    private Cell[] cells;
    private int versions;

    record Seen(int cell, int version) {}

    /** A result is an Integer or an exception. A Var that a batch wrote and nobody has read knows its prior self. */
    static final class Cell {
        final Expr formula;
        final Object result;
        final int version;
        final List<Seen> inputs;
        /** Not final, because a rollback does not make a Var unread again. */
        Cell prior;

        Cell(Expr formula, Object result, int version, List<Seen> inputs, Cell prior) {
            this.formula = formula;
            this.result = result;
            this.version = version;
            this.inputs = inputs;
            this.prior = prior;
        }
    }

    RecursiveTwin(int size, BitSet primitive) {
        this.primitive = primitive;
        runs = new int[size];
        cells = new Cell[size];
        Arrays.fill(cells, new Cell(null, 0, 0, null, null));
    }

    void set(int index, int value, boolean inBatch) {
        Cell old = cells[index];
        Cell prior = old.prior;
        if (old.result.equals(value)) {
            cells[index] = old.formula == null ? old : new Cell(null, value, old.version, null, null);
        } else if (prior != null && prior.result.equals(value)) {
            cells[index] = new Cell(null, value, prior.version, null, null);
        } else {
            boolean mayReturn = prior == null && inBatch && old.result instanceof Integer;
            cells[index] = new Cell(null, value, ++versions, null, mayReturn ? old : prior);
        }
    }

    void define(int index, Expr formula) {
        Cell old = cells[index].prior == null ? cells[index] : cells[index].prior;
        cells[index] = new Cell(formula, old.result, old.version, null, null);
    }

    Cell[] save() {
        return cells.clone();
    }

    void rollBack(Cell[] saved) {
        cells = saved;
    }

    /** An object, unlike a primitive, may be changed in place once its batch is over. */
    void endBatch() {
        for (int index = primitive.nextClearBit(0); index < cells.length; index = primitive.nextClearBit(index + 1)) {
            cells[index].prior = null;
        }
    }

    /** Runs the effect if it is new or an input has changed, and tells whether it ran. */
    boolean refreshEffect(int id, Expr body) {
        if (isCurrent(effects.get(id))) {
            return false;
        }
        var inputs = new ArrayList<Seen>();
        run(body, inputs);
        effects.put(id, inputs);
        return true;
    }

    void refresh(int index) {
        Cell cell = cells[index];
        if (cell.formula != null && !isCurrent(cell.inputs)) {
            runs[index]++;
            var inputs = new ArrayList<Seen>();
            Object result = run(cell.formula, inputs);
            cells[index] = new Cell(
                    cell.formula, result, result.equals(cell.result) ? cell.version : ++versions, inputs, null);
        }
    }

    private boolean isCurrent(List<Seen> inputs) {
        return inputs != null
                && inputs.stream().allMatch(seen -> {
                    refresh(seen.cell);
                    return cells[seen.cell].version == seen.version;
                });
    }

    private Object run(Expr formula, List<Seen> inputs) {
        try {
            return formula.evaluate(index -> {
                refresh(index);
                cells[index].prior = null;
                inputs.add(new Seen(index, cells[index].version));
                if (cells[index].result instanceof ArithmeticException failure) {
                    throw failure;
                }
                return (Integer) cells[index].result;
            });
        } catch (ArithmeticException failure) {
            return failure;
        }
    }
}
