package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.signals.Signals;
import java.util.List;
import java.util.stream.IntStream;

/** The commands that add, rename, move and remove sheets. */
public final class SheetActions {
    private final ViewState viewState;
    private final EditActions edits;

    SheetActions(ViewState viewState, EditActions edits) {
        this.viewState = viewState;
        this.edits = edits;
    }

    /** Adds a sheet at the end, and shows it. */
    public void add() {
        Workbook workbook = viewState.workbook();
        String name = IntStream.iterate(workbook.sheets().size() + 1, number -> number + 1)
                .mapToObj(number -> "Sheet" + number)
                .filter(each -> workbook.sheet(each).isEmpty())
                .findFirst()
                .orElseThrow();
        edits.apply((shown, range) -> viewState.show(workbook.addSheet(name)));
    }

    /** Renames a sheet, and tells whether the name was accepted. */
    public boolean rename(Sheet sheet, String name) {
        return name.equals(sheet.name()) || edits.apply((shown, range) -> sheet.rename(name));
    }

    /** Moves the sheet on show by so many tabs, to the right if that is positive. */
    public void move(int by) {
        edits.apply((shown, range) -> {
            Sheet displaced = beside(shown, by);
            if (!displaced.equals(shown)) {
                shown.moveTo(viewState.workbook().sheets().indexOf(displaced));
            }
        });
    }

    /** Removes the sheet on show, and shows its neighbour. */
    public void remove() {
        edits.apply((shown, range) -> {
            Sheet next = beside(shown, beside(shown, 1).equals(shown) ? -1 : 1);
            Signals.batch(() -> {
                viewState.show(next);
                shown.remove();
            });
        });
    }

    private Sheet beside(Sheet sheet, int by) {
        List<Sheet> sheets = viewState.sheets();
        return sheets.get(Math.max(0, Math.min(sheets.size() - 1, sheets.indexOf(sheet) + by)));
    }
}
