package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.signals.Signal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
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
    private static final int MOST_WITHDRAWN = 8;

    private final WorkbookSignals shared;
    private final List<Signal<Claims>> claims = new ArrayList<>();
    private final Signal<Integer> last = Signal.computed(this::findLast).named("last pass");

    /**
     * The cells that each failed formula is expected to fill.
     *
     * @param withdrawn counts the claims that were taken back so far, to see if a cycle is real
     * @param forced says that the passes do not settle, so that a result which needs more cells is blocked
     */
    record Claims(Map<SheetRange, Range> byFormula, int withdrawn, boolean forced) {
        static final Claims NONE = new Claims(Map.of(), 0, false);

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

    /**
     * A claim may come from values that were not yet true, and close a cycle that is not real either. So the claims in a
     * cycle are withdrawn, one in each pass, before it is believed.
     */
    private Claims after(int pass) {
        Claims claimed = claims(pass);
        var next = new HashMap<SheetRange, Range>();
        var suspects = new ArrayList<SheetRange>();
        var open = new ArrayList<SheetRange>();
        for (SheetRange place : failed()) {
            Address cell = place.range().first();
            ArrayFormula formula = Objects.requireNonNull(shared.cells(place.sheetId())
                    .values(pass)
                    .at(cell.row(), cell.column())
                    .array());
            if (!formula.isInCycle()) {
                ArrayFormula.Spill spill = formula.over(place.range());
                if (spill != null
                        && !spill.range().isCell()
                        && isFree(new SheetRange(place.sheetId(), spill.range()), open)) {
                    next.put(place, spill.range());
                }
            } else if (claimed.byFormula.containsKey(place)) {
                next.put(place, claimed.byFormula.get(place));
                suspects.add(place);
            }
        }
        int withdrawn = claimed.withdrawn;
        if (withdrawn < Math.min(2 * suspects.size(), MOST_WITHDRAWN)) {
            next.remove(suspects.get(withdrawn++ % suspects.size()));
        }
        var found = new Claims(next, withdrawn, false);
        if (found.equals(claimed)
                || (pass < MOST_PASSES
                        && IntStream.range(1, pass).noneMatch(earlier -> found.equals(claims(earlier))))) {
            return found;
        }
        claimed.byFormula.forEach((place, range) -> next.merge(place, range, Range::span));
        return new Claims(next, withdrawn, true);
    }

    /**
     * Tells whether no earlier claim has any of these cells, and if so adds them to those. Spills that have no claims yet
     * cannot block each other.
     */
    private static boolean isFree(SheetRange wanted, List<SheetRange> earlier) {
        Range range = wanted.range();
        earlier.removeIf(other -> other.sheetId() != wanted.sheetId()
                || other.range().last().row() < range.first().row());
        return earlier.stream().allMatch(other -> other.range().overlap(range).isEmpty()) && earlier.add(wanted);
    }

    /** Returns the formulas that may spill and have failed with a cycle in pass 0, row by row. */
    private List<SheetRange> failed() {
        var failed = new ArrayList<SheetRange>();
        for (SheetSignals sheet : shared.sheets()) {
            sheet.sources.track(Range.ALL);
            for (Address cell : new TreeSet<>(sheet.sources.all())) {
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
