package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.CellFont;
import dev.ripple.demo.sheet.book.HiddenRows;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A session with no window: every character is 10 pixels wide, 5 columns and 10 rows show, and the clipboard is a field. */
class Bench implements ClipboardActions.Board {
    final OpenDocument openDocument =
            new OpenDocument((text, font) -> 10.0 * text.length() * font.size() / CellFont.PLAIN.size(), this);
    final WorkbookSession session = openDocument.session();
    final ViewState viewState = session.viewState();
    final Editor editor = session.editor();
    final Navigator navigator = session.navigator();
    final EditActions edits = session.edits();
    final Sheet sheet = viewState.sheet();
    String clipboard = "";
    private String token = "";

    Bench() {
        viewState.fitInto(() -> 600, () -> 10 * ViewState.ROW_HEIGHT);
    }

    @Override
    public void put(String text, String next) {
        clipboard = text;
        token = next;
    }

    @Override
    public boolean holds(String asked) {
        return token.equals(asked);
    }

    @Override
    public String text() {
        return clipboard;
    }

    /** Types rows whose cells are split by bars, from A1 on. */
    void given(String... rows) {
        sheet.paste(
                Address.A1,
                Stream.of(rows).map(row -> List.of(row.split("\\|", -1))).toList());
    }

    void select(String range) {
        editor.steer(old -> CellSelection.of(Range.of(range)));
    }

    /** Types at the caret. */
    void type(String text) {
        if (editor.isEditing()) {
            editor.type(editor.draft()
                    .replace(editor.draft().start(), editor.draft().end(), text));
        } else {
            editor.typeOver(text);
        }
    }

    String selected() {
        return viewState.selection().range().toString();
    }

    String input(String cell) {
        return viewState.sheet().input(Address.of(cell));
    }

    List<String> shown(String... cells) {
        return Stream.of(cells)
                .map(cell -> viewState.sheet().text(Address.of(cell)))
                .toList();
    }

    String notice() {
        return session.messages().notice().map(Messages.Notice::text).orElse("");
    }

    List<CellText> drawn(int row) {
        return session.rowLayout()
                .texts(row, viewState.rows().scrolled(), viewState.columns().scrolled());
    }

    List<String> texts(int row) {
        return drawn(row).stream().map(CellText::text).toList();
    }

    void hideRows(Set<Integer> rows) {
        var layout = sheet.layout().with(new HiddenRows(rows, rows));
        viewState.workbook().edit("Hide", book -> book.with(sheet.data().with(layout)));
    }
}
