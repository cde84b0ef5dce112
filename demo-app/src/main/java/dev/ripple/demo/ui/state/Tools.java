package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import java.util.function.ToDoubleFunction;

/** All the state of a window that belongs to one open workbook, and the commands that work on it. */
public record Tools(
        Desk desk,
        Messages messages,
        Editor editor,
        Navigator navigator,
        Edits edits,
        Transfer transfer,
        Widths widths,
        Tabs tabs,
        NameBox nameBox,
        Chart chart,
        RowLayout rowLayout,
        Status status) {
    /** Takes the sheet to start on, a measure of text in pixels, and the clipboard. */
    static Tools of(Workbook workbook, Sheet first, ToDoubleFunction<String> measure, Transfer.Board board) {
        var desk = new Desk(workbook, first, measure.applyAsDouble("0"));
        var messages = new Messages(workbook);
        var editor = new Editor(desk, messages);
        var navigator = new Navigator(desk, editor);
        var edits = new Edits(desk, editor, navigator, messages);
        return new Tools(
                desk,
                messages,
                editor,
                navigator,
                edits,
                new Transfer(desk, edits, board),
                new Widths(desk, edits, measure),
                new Tabs(desk, edits),
                new NameBox(desk, edits),
                new Chart(desk, edits),
                new RowLayout(desk, measure),
                new Status(desk));
    }
}
