package dev.ripple.signals.inspect;

import java.util.List;
import java.util.Map;

/**
 * All that one outermost write, batch or read set off.
 *
 * @param number counts the trace's propagations from 1
 * @param steps the first steps, up to the trace's limit, in the order that they happened
 * @param counts how many steps there were of each kind, including those past the limit
 */
public record Propagation(long number, List<Step> steps, Map<Step.Kind, Long> counts) {
    /** Returns how many steps there were of one kind. */
    public long count(Step.Kind kind) {
        return counts.getOrDefault(kind, 0L);
    }

    /** Returns how many steps were past the limit, and so are counted but not listed. */
    public long omitted() {
        return counts.values().stream().mapToLong(Long::longValue).sum() - steps.size();
    }
}
