package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.CycleException;
import dev.ripple.signals.Signal;
import java.util.List;

/** Turns the cycles that Ripple finds into error values. */
final class Cycles {
    private static final int MOST_NAMED = 12;

    private Cycles() {}

    /** Reads a signal. A reader inside the cycle gets a value too, but Ripple fails it whatever it makes of that. */
    static Value read(Signal<Value> signal) {
        try {
            return signal.get();
        } catch (CycleException cycle) {
            return ErrorCode.CYCLE.because(describe(cycle.path()));
        }
    }

    private static String describe(List<String> path) {
        // The parts of a deep formula all bear its cell's name.
        List<String> cells = path.stream().distinct().limit(MOST_NAMED + 1).toList();
        String start = String.join(" → ", cells.subList(0, Math.min(cells.size(), MOST_NAMED)));
        return start + (cells.size() > MOST_NAMED ? " → … → " : " → ") + cells.get(0);
    }
}
