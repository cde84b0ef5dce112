package dev.ripple.signals.random;

import dev.ripple.signals.CycleException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntSupplier;

/** What every cell must be worth: its formula, evaluated from scratch by recursion, with nothing cached. */
final class PlainEvaluation {
    /** The cells that the evaluations so far have needed. */
    final BitSet needed = new BitSet();

    private final Expr[] formulas;
    private final List<Integer> stack = new ArrayList<>();
    private final BitSet inCycle = new BitSet();

    static final class Cycle extends RuntimeException {
        private static final long serialVersionUID = 1;

        Cycle() {
            super(null, null, false, false);
        }
    }

    PlainEvaluation(Expr[] formulas) {
        this.formulas = formulas;
    }

    /** Describes a result so that the model's and the engine's can be compared. */
    static String describe(IntSupplier evaluation) {
        try {
            return Integer.toString(evaluation.getAsInt());
        } catch (Cycle | CycleException e) {
            return "cycle";
        } catch (ArithmeticException e) {
            return "failure";
        }
    }

    String resultOf(Expr expr) {
        return describe(() -> expr.evaluate(this::cell));
    }

    private int cell(int cell) {
        needed.set(cell);
        int seenAt = stack.indexOf(cell);
        if (seenAt >= 0) {
            stack.subList(seenAt, stack.size()).forEach(inCycle::set);
            throw new Cycle();
        }
        stack.add(cell);
        inCycle.clear(cell);
        try {
            int value = formulas[cell].evaluate(this::cell);
            if (inCycle.get(cell)) {
                throw new Cycle();
            }
            return value;
        } catch (ArithmeticException e) {
            throw inCycle.get(cell) ? new Cycle() : e;
        } finally {
            stack.remove(stack.size() - 1);
        }
    }
}
