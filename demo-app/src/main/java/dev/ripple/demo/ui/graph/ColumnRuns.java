package dev.ripple.demo.ui.graph;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.value.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the columns of one version of a sheet into runs of like cells: copies of one formula, texts, or other constants.
 * From these it finds the filled columns, and the heading of each cell.
 */
final class ColumnRuns {
    private static final int FEWEST_FORMULAS = 5;
    /** A shorter run of constants is more likely a block of parameters, each with a meaning of its own. */
    private static final int FEWEST_CONSTANTS = 12;
    /** A heading is looked for above this many runs, as the first rows of a column often have formulas of their own. */
    private static final int MOST_RUNS_UP = 8;

    private static final int LONGEST_HEADING = 24;

    private final Grid<Content> contents;
    /** The runs that have been found, by column and first row. */
    private final Map<Integer, NavigableMap<Integer, Range>> found = new HashMap<>();

    ColumnRuns(Grid<Content> contents) {
        this.contents = contents;
    }

    boolean isOf(Grid<Content> version) {
        return contents == version;
    }

    /** Returns the filled column that holds all of a range, if there is one. */
    Optional<Range> filledAround(Range range) {
        int fewest = contents.get(range.first()) instanceof Content.Constant ? FEWEST_CONSTANTS : FEWEST_FORMULAS;
        return runAt(range.first()).filter(run -> run.height() >= fewest && run.contains(range));
    }

    /** Returns the text above a column of cells and, for one cell, the text on its left. */
    String headingOf(Range range) {
        if (range.width() > 1) {
            return "";
        }
        Address first = range.first();
        String above = above(first);
        String left = range.isCell() && first.column() > 0 ? label(first.moved(0, -1)) : "";
        return above.isEmpty() || left.isEmpty() ? above + left : above + ", " + left;
    }

    private String above(Address cell) {
        if (isText(contents.get(cell))) {
            return ""; // Among texts, nothing tells a heading from a value.
        }
        Address at = cell;
        for (int runs = 0; runs < MOST_RUNS_UP; runs++) {
            Optional<Range> run = runAt(at).filter(each -> each.first().row() > 0);
            if (run.isEmpty()) {
                break;
            }
            at = run.get().first().moved(-1, 0);
            if (isText(contents.get(at))) {
                return label(at);
            }
        }
        return "";
    }

    /** A long text is a note, and no heading. */
    private String label(Address cell) {
        Content content = contents.get(cell);
        String text = content instanceof Content.Constant constant && isText(content)
                ? constant.value().text().strip()
                : "";
        return text.length() > LONGEST_HEADING
                ? ""
                : text.replaceAll("\\s+", " ").replaceFirst(" ?:$", "");
    }

    private Optional<Range> runAt(Address cell) {
        Content content = contents.get(cell);
        if (content == null) {
            return Optional.empty();
        }
        int column = cell.column();
        var runs = found.computeIfAbsent(column, absent -> new TreeMap<>());
        var known = runs.floorEntry(cell.row());
        if (known != null && known.getValue().contains(cell)) {
            return Optional.of(known.getValue());
        }
        int top = cell.row();
        while (top > 0 && areAlike(content, contents.get(top - 1, column))) {
            top--;
        }
        int bottom = cell.row();
        while (bottom + 1 < Address.ROWS && areAlike(content, contents.get(bottom + 1, column))) {
            bottom++;
        }
        Range run = Range.of(top, column, bottom, column);
        runs.put(top, run);
        return Optional.of(run);
    }

    private static boolean areAlike(Content one, @Nullable Content other) {
        return one instanceof Content.Constant
                ? other instanceof Content.Constant && isText(one) == isText(other)
                : one.equals(other);
    }

    private static boolean isText(@Nullable Content content) {
        return content instanceof Content.Constant constant && constant.value() instanceof Value.Text;
    }
}
