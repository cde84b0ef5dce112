package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.functions.ArrayResult;
import dev.ripple.demo.sheet.functions.Program;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.CycleException;
import dev.ripple.signals.Signal;
import org.jspecify.annotations.Nullable;

/** The signals of a formula that may give many values: all of those, and the cells that they spill into. */
final class ArrayFormula {
    private final Cell cell;
    private final Program program;
    private final boolean spills;
    /** The same formula in the first pass, if this is in a later one. */
    private final @Nullable ArrayFormula first;

    private final Signal<ArrayResult> result;
    private @Nullable Signal<Spill> spill;

    /**
     * Some values and the cells that they fill, which are just the formula's own if something is in their way.
     *
     * @param obstacle is the error that says what is
     */
    record Spill(Range range, ArrayResult values, Value.@Nullable Fault obstacle) {
        Value at(int row, int column) {
            return obstacle != null
                    ? obstacle
                    : values.get(
                            row - range.first().row(), column - range.first().column());
        }

        @Override
        public String toString() {
            return obstacle != null ? obstacle.text() : range.toString();
        }
    }

    private ArrayFormula(Cell cell, Program program, boolean spills, @Nullable ArrayFormula first) {
        this.cell = cell;
        this.program = program;
        this.spills = spills;
        this.first = first;
        result = cell.values.helper(Range.of(cell.address()), "array", this::run, ArrayResult::isSame);
    }

    static @Nullable ArrayFormula of(Cell cell, Content content, boolean spills) {
        Content.Computed formula = content.computed();
        return formula == null ? null : new ArrayFormula(cell, formula.program(), spills, null);
    }

    ArrayFormula repeatedIn(Cell later) {
        return new ArrayFormula(later, program, spills, this);
    }

    @SuppressWarnings("ReferenceEquality") // Each fill of a cell makes another.
    boolean repeats(@Nullable ArrayFormula original) {
        return first == original;
    }

    boolean spills() {
        return spills;
    }

    private ArrayResult run() {
        if (first != null) {
            try {
                return first.result();
            } catch (CycleException maybeFalse) {
                // This pass may do better.
            }
        }
        cell.noteRun();
        return program.runArray(cell);
    }

    ArrayResult result() {
        return result.get();
    }

    /** Returns the value of the formula's own cell. */
    Value shown() {
        ArrayResult values = result();
        return values.height() == 1 && values.width() == 1 ? values.get(0, 0) : spill().at(cell.row(), cell.column());
    }

    Spill spill() {
        if (spill == null) {
            spill = cell.values.helper(Range.of(cell.address()), "spill", this::place, Spill::equals);
        }
        return spill.get();
    }

    /** Returns the spill if it fills any of these cells. A later pass asks only where that is expected. */
    @Nullable Spill over(Range cells) {
        if (first != null && first.isInCycle() && !claim().overlap(cells).isPresent()) {
            return null;
        }
        try {
            Spill placed = spill();
            return placed.range().overlap(cells).isPresent() ? placed : null;
        } catch (KeptFormulas.Outdated unknown) {
            // As for any error, only the formula's own cell shows it.
            return null;
        }
    }

    /** Tells whether the spill is in a cycle or reads one. */
    boolean isInCycle() {
        try {
            spill();
            return false;
        } catch (KeptFormulas.Outdated unknown) {
            return false;
        } catch (CycleException cycle) {
            return true;
        }
    }

    private Range claim() {
        return cell.values.shared.passes.claims(cell.values.pass).of(cell.values.sheet, cell.address());
    }

    private Spill place() {
        ArrayResult values = result();
        Address corner = cell.address();
        var range = new Range(corner, corner.moved(values.height() - 1, values.width() - 1));
        String obstacle = range.height() < values.height() || range.width() < values.width()
                ? "The result does not fit on the sheet."
                : range.isCell() ? null : cell.values.spills.obstacle(range);
        if (obstacle == null
                && first != null
                && first.isInCycle()
                && cell.values.shared.passes.claims(cell.values.pass).forced()
                && !claim().contains(range)) {
            obstacle = "The size of the result depends on the cells that it fills.";
        }
        return obstacle == null
                ? new Spill(range, values, null)
                : new Spill(Range.of(corner), values, ErrorCode.SPILL.because(obstacle));
    }
}
