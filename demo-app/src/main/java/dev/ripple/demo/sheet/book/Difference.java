package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds where two versions of a book differ, to show a user what an undo did. */
public final class Difference {
    private @Nullable Range range;

    private Difference() {}

    /** Returns the rows or columns of a shift, or else the cells that differ on the sheet where most do. */
    public static Optional<SheetRange> between(WorkbookData before, WorkbookData after) {
        SheetRange most = null;
        for (SheetData sheet : after.sheets()) {
            SheetData old = before.sheets().stream()
                    .filter(each -> each.id() == sheet.id())
                    .findFirst()
                    .orElse(null);
            if (old == null || !old.name().equals(sheet.name())) {
                return Optional.of(new SheetRange(sheet.id(), Range.of(Address.A1)));
            }
            if (!old.shifts().equals(sheet.shifts())) {
                List<Shift> shifts = (old.shifts().size() > sheet.shifts().size() ? old : sheet).shifts();
                return Optional.of(
                        new SheetRange(sheet.id(), shifts.get(shifts.size() - 1).range()));
            }
            var difference = new Difference();
            old.contents().forEachChange(sheet.contents(), (row, column, a, b) -> difference.add(row, column));
            old.styles().forEachChange(sheet.styles(), (row, column, a, b) -> difference.add(row, column));
            if (!old.layout().equals(sheet.layout())) {
                difference.addLines(old.layout(), sheet.layout());
            }
            if (difference.range != null
                    && (most == null || difference.range.size() > most.range().size())) {
                most = new SheetRange(sheet.id(), difference.range);
            }
        }
        return Optional.ofNullable(most);
    }

    private void addLines(SheetLayout old, SheetLayout next) {
        for (Shift.Axis axis : Shift.Axis.values()) {
            LineSettings before = old.lines(axis);
            LineSettings after = next.lines(axis);
            Stream.of(before, after)
                    .flatMap(lines -> Stream.concat(lines.sizes().keySet().stream(), lines.styles().keySet().stream()))
                    .filter(line -> before.size(line) != after.size(line)
                            || !old.lineStyle(axis, line).equals(next.lineStyle(axis, line)))
                    .forEach(line -> add(new Shift(axis, line, 1).range()));
        }
        old.charts().stream().filter(chart -> !next.charts().contains(chart)).forEach(chart -> add(chart.range()));
        next.charts().stream().filter(chart -> !old.charts().contains(chart)).forEach(chart -> add(chart.range()));
    }

    private void add(int row, int column) {
        add(Range.of(new Address(row, column)));
    }

    private void add(Range cells) {
        range = range == null ? cells : range.span(cells);
    }
}
