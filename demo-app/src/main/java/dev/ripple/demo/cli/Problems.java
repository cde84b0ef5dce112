package dev.ripple.demo.cli;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.files.CsvExport;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers what the values do not show: why a cell is an error, or that a value is only the one that its file held. */
final class Problems {
    private static final int MOST_LISTED = 10;
    private static final Set<ErrorCode> EXPLAINED = Set.of(
            ErrorCode.CYCLE, ErrorCode.NAME, ErrorCode.SYNTAX, ErrorCode.OUTDATED, ErrorCode.SPILL, ErrorCode.CALC);

    /** The first cell of each problem. */
    private final Map<String, String> malformed = new LinkedHashMap<>();

    private final Map<String, String> others = new LinkedHashMap<>();

    /** Returns what takes note of one sheet's cells, and names them with this prefix. */
    CsvExport.Witness on(String prefix) {
        return (address, content, value) -> {
            if (content instanceof Content.Kept kept) {
                boolean outdated = value instanceof Value.Fault fault && fault.code() == ErrorCode.OUTDATED;
                (kept.source() instanceof Content.Unreadable ? malformed : others)
                        .putIfAbsent(
                                (outdated ? value.text() : "The file's value is kept.") + " " + kept.reason(),
                                prefix + address);
            } else if (value instanceof Value.Fault fault
                    && EXPLAINED.contains(fault.code())
                    && !fault.reason().isEmpty()) {
                (fault.code() == ErrorCode.SYNTAX ? malformed : others)
                        .putIfAbsent(fault.text() + " " + fault.reason(), prefix + address);
            }
        };
    }

    boolean anyMalformed() {
        return !malformed.isEmpty();
    }

    List<String> lines() {
        var lines = new ArrayList<String>();
        for (Map<String, String> kind : List.of(malformed, others)) {
            // Not every terminal shows arrows.
            kind.forEach((problem, cell) ->
                    lines.add(cell + ": " + problem.replace("→", "->").replace("…", "...")));
        }
        int more = lines.size() - MOST_LISTED;
        if (more > 0) {
            lines.subList(MOST_LISTED, lines.size()).clear();
            lines.add("... and " + more + " more.");
        }
        return lines;
    }
}
