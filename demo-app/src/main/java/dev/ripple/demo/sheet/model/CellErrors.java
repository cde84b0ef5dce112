package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.CycleException;
import java.util.List;
import java.util.stream.IntStream;

/** Turns the failures of a cell's signal into error values, once no formula is left that could mistake them. */
final class CellErrors {
    private static final int MOST_NAMED = 12;

    private CellErrors() {}

    static Value read(Cell cell) {
        try {
            try {
                return cell.get();
            } catch (CycleException maybeFalse) {
                SheetValues last = cell.values.sheet.values(cell.values.shared.passes.last());
                return last.at(cell.row(), cell.column()).get();
            }
        } catch (CycleException cycle) {
            return ErrorCode.CYCLE.because(describe(cycle.path()));
        } catch (KeptFormulas.Outdated outdated) {
            return ErrorCode.OUTDATED.because(String.valueOf(outdated.getMessage()));
        }
    }

    /** Names the cells in the order in which values flow, which is against that of the reads. */
    private static String describe(List<String> path) {
        // Ranges are left out, and what is worked out for a cell counts as the cell.
        List<String> cells = IntStream.range(0, path.size())
                .mapToObj(step -> path.get((path.size() - step) % path.size()))
                .filter(name -> !name.contains(":"))
                .map(name -> name.endsWith(")") ? name.substring(0, name.lastIndexOf(" (")) : name)
                .distinct()
                .limit(MOST_NAMED + 1)
                .toList();
        String start = String.join(" → ", cells.subList(0, Math.min(cells.size(), MOST_NAMED)));
        return start + (cells.size() > MOST_NAMED ? " → … → " : " → ") + cells.get(0);
    }
}
