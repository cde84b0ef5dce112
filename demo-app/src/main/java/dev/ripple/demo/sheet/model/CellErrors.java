package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.CycleException;
import java.util.List;

/** Turns the failures of a cell's signal into error values, once no formula is left that could mistake them. */
final class CellErrors {
    private static final int MOST_NAMED = 12;

    private CellErrors() {}

    static Value read(Cell cell) {
        try {
            return cell.get();
        } catch (CycleException cycle) {
            return ErrorCode.CYCLE.because(describe(cycle.path()));
        } catch (KeptFormulas.Outdated outdated) {
            return ErrorCode.OUTDATED.because(String.valueOf(outdated.getMessage()));
        }
    }

    private static String describe(List<String> path) {
        // Ranges are left out, and a defined name that a formula uses bears its cell's name.
        List<String> cells = path.stream()
                .filter(name -> !name.contains(":"))
                .distinct()
                .limit(MOST_NAMED + 1)
                .toList();
        String start = String.join(" → ", cells.subList(0, Math.min(cells.size(), MOST_NAMED)));
        return start + (cells.size() > MOST_NAMED ? " → … → " : " → ") + cells.get(0);
    }
}
