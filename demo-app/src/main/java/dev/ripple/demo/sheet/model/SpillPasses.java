package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.signals.Signal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Tells false cycles from real ones. An empty cell reads the formulas that could spill into it, and one of those may read
 * that cell, as {@code =SEQUENCE(2,1+C2)} in A1 does. The engine finds a cycle, but it is real only if the result does
 * reach the cell.
 *
 * <p>So the cells that failed are worked out again in later passes, with signals of their own. There a failed formula is
 * read only by the cells that it <i>claims</i>: none in pass 1, and then those that it filled in the pass before. The
 * first pass that fills what it claims has the true values. A workbook with no cycle has only pass 0.
 */
final class SpillPasses {
    private static final int MOST_PASSES = 100;

    private final WorkbookSignals shared;
    private final List<Signal<Claims>> claims = new ArrayList<>();
    private final Signal<Integer> last = Signal.computed(this::findLast).named("last pass");

    /**
     * The cells that each failed formula is expected to fill.
     *
     * @param forced says that the passes do not settle, so that a result which needs more cells is blocked
     */
    record Claims(Map<SheetRange, Range> byFormula, boolean forced) {
        static final Claims NONE = new Claims(Map.of(), false);

        Range of(SheetSignals sheet, Address formula) {
            return byFormula.getOrDefault(new SheetRange(sheet.current().id(), Range.of(formula)), Range.of(formula));
        }
    }

    SpillPasses(WorkbookSignals shared) {
        this.shared = shared;
    }

    /** Returns the pass that has the true values of the cells that failed with a cycle. */
    int last() {
        return last.get();
    }

    private int findLast() {
        if (failed().isEmpty()) {
            return 0;
        }
        int pass = 1;
        while (!claims(pass).forced && !claims(pass + 1).equals(claims(pass))) {
            pass++;
        }
        return pass;
    }

    Claims claims(int pass) {
        while (claims.size() <= pass) {
            int next = claims.size();
            claims.add(Signal.computed(() -> next <= 1 ? Claims.NONE : after(next - 1), Claims::equals)
                    .named("claims in pass " + next));
        }
        return claims.get(pass).get();
    }

    /** A real cycle fails whenever it has its claim, and so claims it in every other pass. It then gets to keep it. */
    private Claims after(int pass) {
        var filled = new HashMap<SheetRange, Range>();
        for (SheetRange place : failed()) {
            Address cell = place.range().first();
            ArrayFormula formula = shared.cells(place.sheetId())
                    .values(pass)
                    .at(cell.row(), cell.column())
                    .array();
            ArrayFormula.Spill spill = formula == null || formula.isInCycle() ? null : formula.over(place.range());
            if (spill != null && !spill.range().isCell()) {
                filled.put(place, spill.range());
            }
        }
        Map<SheetRange, Range> claimed = claims(pass).byFormula;
        boolean forced = !filled.equals(claimed)
                && (pass == MOST_PASSES
                        || IntStream.range(1, pass).anyMatch(earlier -> filled.equals(claims(earlier).byFormula)));
        if (forced) {
            claimed.forEach((place, range) -> filled.merge(place, range, Range::span));
        }
        return new Claims(filled, forced);
    }

    /** Returns the formulas that may spill and have failed with a cycle in pass 0. */
    private List<SheetRange> failed() {
        var failed = new ArrayList<SheetRange>();
        for (SheetSignals sheet : shared.sheets()) {
            sheet.sources.track();
            for (Address cell : sheet.sources.all()) {
                ArrayFormula formula =
                        sheet.values.at(cell.row(), cell.column()).array();
                if (formula != null && formula.isInCycle()) {
                    failed.add(new SheetRange(sheet.current().id(), Range.of(cell)));
                }
            }
        }
        return failed;
    }
}
