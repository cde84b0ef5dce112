package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;

/** All the state of a window that belongs to one open workbook, and the commands that work on it. */
public record WorkbookSession(
        ViewState viewState,
        Messages messages,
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
        var navigator = new Navigator(viewState, editor);
        var edits = new EditActions(viewState, editor, navigator, messages);
        return new WorkbookSession(
                viewState,
                messages,
                editor,
                new Completion(viewState, editor),
                navigator,
                edits,
                new ClipboardActions(viewState, edits, board),
                new ColumnActions(viewState, edits, measure),
                new SheetActions(viewState, edits),
                new NameBox(viewState, edits),
                new SortActions(viewState, edits),
                new FindReplace(viewState, edits),
                new Chart(viewState, edits),
                new RowLayout(viewState, new ShownValues(viewState), measure),
                new Status(viewState));
    }
}
