package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;

/** All the state of a window that belongs to one open workbook, and the commands that work on it. */
public record WorkbookSession(
        ViewState viewState,
        Messages messages,
        Calculation calculation,
        Editor editor,
        Completion completion,
        Navigator navigator,
        EditActions edits,
        ClipboardActions transfer,
        ColumnActions widths,
        SheetActions tabs,
        NameBox nameBox,
        SortActions sorting,
        FindReplace finder,
        Chart chart,
        RowLayout rowLayout,
        Status status) {
    /** Takes the sheet to start on, a measure of text in pixels, and the clipboard. */
    static WorkbookSession of(Workbook workbook, Sheet first, TextMetrics measure, ClipboardActions.Board board) {
        var viewState = new ViewState(workbook, first, measure);
        var messages = new Messages(workbook);
        var editor = new Editor(viewState, messages);

        var values = new ShownValues(viewState);
        var calculation = new Calculation(viewState, values);
        var navigator = new Navigator(viewState, editor, calculation);
        var edits = new EditActions(viewState, editor, navigator, messages, values);
        return new WorkbookSession(
                viewState,
                messages,
                calculation,
                editor,
                new Completion(viewState, editor),
                navigator,
                edits,
                new ClipboardActions(viewState, edits, calculation, board),
                new ColumnActions(viewState, edits, calculation, measure),
                new SheetActions(viewState, edits),
                new NameBox(viewState, edits),
                new SortActions(viewState, edits, calculation),
                new FindReplace(viewState, edits, calculation),
                new Chart(viewState, edits, calculation),
                new RowLayout(viewState, values, measure),
                new Status(viewState, values, calculation, messages));
    }
}
