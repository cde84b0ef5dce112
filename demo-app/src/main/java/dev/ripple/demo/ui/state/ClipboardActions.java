package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Copying;
import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.book.UnseenCells;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.signals.Var;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Copy, cut and paste. Within a workbook cells keep their formulas and formats; others get and give text. */
public final class ClipboardActions {
    /** The most cells, empty ones too, that are written out for other programs. */
    private static final int MOST_AS_TEXT = 5_000_000;

    private final ViewState viewState;
    private final EditActions edits;
    private final Calculation calculation;
    private final Board board;
    private final Var<Optional<Clip>> clip = Var.of(Optional.empty());

    /** The system's clipboard. */
    public interface Board {
        /** Replaces what it holds with a text, and a token that other programs do not see. */
        void put(String text, String token);

        /** Tells whether it still holds what was put with a token. */
        boolean holds(String token);

        /** Returns its text, which is empty if it has none. */
        String text();
    }

    private record Clip(
            WorkbookData book, SheetData sheetData, Range range, Copying.Snapshot values, boolean cut, String token) {}

    ClipboardActions(ViewState viewState, EditActions edits, Calculation calculation, Board board) {
        this.viewState = viewState;
        this.edits = edits;
        this.calculation = calculation;
        this.board = board;
    }

    /** Returns the cells of the sheet on show that are waiting to be pasted. It is tracked. */
    public Optional<Range> marked() {
        return clip.get()
                .filter(held -> isInPlace(held)
                        && held.sheetData.id() == viewState.sheet().id())
                .map(Clip::range);
    }

    private boolean isInPlace(Clip held) {
        Sheet source = viewState.workbook().sheet(held.sheetData.id());
        return viewState.workbook().sheets().contains(source)
                && source.data().shifts().equals(held.sheetData.shifts());
    }

    /** Copies the selection. */
    public void copy() {
        take(false);
    }

    /** Marks the selection to be moved by the next paste. */
    public void cut() {
        take(true);
    }

    /** Forgets the cells that were copied or cut. Their text stays on the clipboard. */
    public void unmark() {
        clip.set(Optional.empty());
    }

    private void take(boolean cut) {
        edits.apply((sheet, range) -> {
            if (cut) {
                UnseenCells.requireUnfiltered(sheet.data(), range);
            }
            String token = UUID.randomUUID().toString();
            calculation.require(sheet, range);
            Grid<Content> filled = sheet.filled(range);
            board.put(
                    asText(sheet, ViewState.used(range, new Range(viewState.extent(), filled.extent()).last()), filled),
                    token);
            Copying.Snapshot values = Copying.values(sheet.data(), range, filled, sheet::value, sheet::format);
            SheetData copied = cut
                    ? sheet.data()
                    : Copying.withSpilledValues(
                            sheet.data(),
                            values,
                            cell -> sheet.spill(cell)
                                    .filter(spill -> !range.contains(spill.first()))
                                    .isPresent());
            clip.set(Optional.of(new Clip(viewState.workbook().book(), copied, range, values, cut, token)));
        });
    }

    private static String asText(Sheet sheet, Range range, Grid<Content> filled) {
        if (range.size() > MOST_AS_TEXT) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "That would copy %,d cells, and one copy may hold %,d. Select fewer.",
                    range.size(),
                    MOST_AS_TEXT));
        }
        var text = new StringBuilder();
        Set<Integer> filtered = sheet.layout().hiddenRows().filtered();
        for (int row = range.first().row(); row <= range.last().row(); row++) {
            if (filtered.contains(row)) {
                continue;
            }
            for (int column = range.first().column(); column <= range.last().column(); column++) {
                text.append(
                        filled.get(row, column) == null
                                ? ""
                                : TabSeparated.field(shown(sheet, new Address(row, column))));
                text.append(column < range.last().column() ? "\t" : "\n");
            }
        }
        return text.toString();
    }

    private static String shown(Sheet sheet, Address cell) {
        String text = sheet.text(cell);
        return text.equals(NumberFormat.OVERFLOW) ? sheet.value(cell).text() : text;
    }

    /** Pastes at the selection, and selects what was filled. */
    public void paste() {
        edits.apply((sheet, range) -> {
            Clip held = clip.get().filter(last -> board.holds(last.token)).orElse(null);
            if (held == null) {
                pasteText(sheet, range);
            } else if (held.values.range().height() < held.range.height()) {
                // The rows close up, so their formulas would miss. Excel too pastes values.
                sheet.paste(range, held.values.sheet(), held.values.range());
                select(Copying.pasted(held.values.range(), range));
            } else if (!held.cut) {
                pasteCopy(sheet, range, held);
                select(Copying.pasted(held.range, range));
            } else if (isInPlace(held)) {
                sheet.move(new SheetRange(held.sheetData.id(), held.range), range.first());
                select(Copying.pasted(held.range, Range.of(range.first())));
                unmark();
            } else {
                throw new IllegalArgumentException("The cells that were cut have moved since. Cut them again.");
            }
        });
    }

    /** Pastes what the copied cells showed, without their formulas and formats. */
    public void pasteValues() {
        edits.apply((sheet, range) -> clip.get()
                .filter(last -> board.holds(last.token))
                .map(Clip::values)
                .ifPresentOrElse(
                        values -> {
                            sheet.editShown(
                                    "Paste values",
                                    data -> Copying.pasteContents(data, range, values.sheet(), values.range()));
                            select(Copying.pasted(values.range(), range));
                        },
                        () -> pasteText(sheet, range)));
    }

    /** If cells or sheets have moved since the copy, its formulas would miss, so it is taken again from where it is now. */
    private void pasteCopy(Sheet sheet, Range range, Clip held) {
        WorkbookData now = viewState.workbook().book();
        if (geometry(now).containsAll(geometry(held.book))) {
            sheet.paste(range, held.sheetData, held.range);
            return;
        }
        SheetData sheetData = viewState.workbook().sheet(held.sheetData.id()).data();
        List<Shift> shifts = sheetData.shifts();
        int known = held.sheetData.shifts().size();
        Range source = shifts.stream().limit(known).toList().equals(held.sheetData.shifts()) ? held.range : null;
        for (int next = known; next < shifts.size() && source != null; next++) {
            source = shifts.get(next).apply(source);
        }
        if (source == null
                || source.size() != held.range.size()
                || !now.sheets().contains(sheetData)) {
            throw new IllegalArgumentException("The cells that were copied have changed since. Copy them again.");
        }
        sheet.paste(range, sheetData, source);
    }

    private static List<List<Object>> geometry(WorkbookData book) {
        return book.sheets().stream()
                .map(sheetData -> List.<Object>of(sheetData.id(), sheetData.name(), sheetData.shifts()))
                .toList();
    }

    private void pasteText(Sheet sheet, Range range) {
        List<List<String>> rows = TabSeparated.parse(board.text());
        int width = rows.stream().mapToInt(List::size).max().orElse(0);
        unmark();
        if (width > 0) {
            sheet.paste(range.first(), rows);
            select(new Range(range.first(), range.first().moved(rows.size() - 1, width - 1)));
        }
    }

    private void select(Range filled) {
        viewState.select(new CellSelection(
                filled.first(),
                filled.last(),
                filled.contains(viewState.active()) ? viewState.active() : filled.first()));
    }
}
