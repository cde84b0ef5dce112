package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.Layout;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A session with no window: every character is 10 pixels wide, 5 columns and 10 rows show, and the clipboard is a field. */
class Bench implements Transfer.Board {
    final Session session = new Session(text -> 10.0 * text.length(), this);
    final Tools tools = session.tools();
    final Desk desk = tools.desk();
    final Editor editor = tools.editor();
    final Navigator navigator = tools.navigator();
    final Edits edits = tools.edits();
    final Sheet sheet = desk.sheet();
    String clipboard = "";
    private String token = "";

    Bench() {
        desk.fitInto(() -> 600, () -> 10 * Desk.ROW_HEIGHT);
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
        editor.steer(old -> Selection.of(Range.of(range)));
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
        return desk.selection().range().toString();
    }

    String input(String cell) {
        return desk.sheet().input(Address.of(cell));
    }

    List<String> shown(String... cells) {
        return Stream.of(cells).map(cell -> desk.sheet().text(Address.of(cell))).toList();
    }

    String notice() {
        return tools.messages().notice().map(Messages.Notice::text).orElse("");
    }

    void hideRows(Set<Integer> rows) {
        var layout = new Layout(12, Map.of(), Map.of(), rows, true, false);
        desk.workbook().edit("Hide", book -> book.with(sheet.page().with(layout)));
    }
}
