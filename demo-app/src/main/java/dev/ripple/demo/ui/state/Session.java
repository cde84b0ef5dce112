package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.Book;
import dev.ripple.demo.sheet.files.Document;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.signals.Var;
import java.nio.file.Path;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The document that a window shows, and whether it is saved. All of it is tracked. */
public final class Session {
    private final ToDoubleFunction<String> measure;
    private final Transfer.Board board;
    private final Var<Open> open;

    /** {@code saved} is what the file holds, or null if that is not known. */
    private record Open(
            Document document, Tools tools, @Nullable Book saved) {}

    /** Starts on an empty workbook. Takes a measure of text in pixels, and the clipboard. */
    public Session(ToDoubleFunction<String> measure, Transfer.Board board) {
        this.measure = measure;
        this.board = board;
        open = Var.of(opened(blank()), (old, next) -> false);
    }

    static Document blank() {
        return Document.untitled(Workbook.of(Book.withSheet("Sheet1")));
    }

    private Open opened(Document document) {
        Tools tools = Tools.of(document.workbook(), document.firstSheet(), measure, board);
        if (!document.notes().isEmpty()) {
            tools.messages().tell(String.join(" ", document.notes()));
        }
        return new Open(document, tools, document.workbook().book());
    }

    /** Shows another document. */
    public void replace(Document document) {
        open.set(opened(document));
    }

    Document document() {
        return open.get().document;
    }

    /** Returns the tools of the open workbook. */
    public Tools tools() {
        return open.get().tools;
    }

    /** Returns the name of the file. */
    public String name() {
        Path file = document().file();
        return file == null ? "Untitled" : String.valueOf(file.getFileName());
    }

    /** Tells whether the workbook differs from what was opened or saved. */
    public boolean isModified() {
        return !document().workbook().book().equals(open.get().saved);
    }

    void markSaved(Document document, @Nullable Book book) {
        open.set(new Open(document, tools(), book));
    }
}
