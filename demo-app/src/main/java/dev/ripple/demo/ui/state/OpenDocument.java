package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.files.Document;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.signals.Var;
import dev.ripple.signals.history.SavePoint;
import java.nio.file.Path;

/** The document that a window shows, and whether it is saved. All of it is tracked. */
public final class OpenDocument {
    private final TextMetrics measure;
    private final ClipboardActions.Board board;
    private final Var<Open> open;

    /** A recovered document differs from its file with no edit. */
    private record Open(Document document, WorkbookSession session, boolean recovered) {}

    /** Starts on an empty workbook. Takes a measure of text in pixels, and the clipboard. */
    public OpenDocument(TextMetrics measure, ClipboardActions.Board board) {
        this.measure = measure;
        this.board = board;
        open = Var.of(opened(blank(), false), (old, next) -> false);
    }

    static Document blank() {
        return Document.untitled(Workbook.of(WorkbookData.withSheet("Sheet1")));
    }

    private Open opened(Document document, boolean recovered) {
        WorkbookSession session = WorkbookSession.of(document.workbook(), document.firstSheet(), measure, board);
        if (!document.notes().isEmpty()) {
            session.messages().tell(String.join(" ", document.notes()));
        }
        return new Open(document, session, recovered);
    }

    /** Shows another document. */
    public void replace(Document document) {
        open.set(opened(document, false));
    }

    /** Shows a document that differs from its file from the start. */
    void replaceWithUnsaved(Document document) {
        open.set(opened(document, true));
    }

    Document document() {
        return open.get().document;
    }

    /** Returns the tools of the open workbook. */
    public WorkbookSession session() {
        return open.get().session;
    }

    /** Returns the name of the file. */
    public String name() {
        Path file = document().file();
        return file == null ? "Untitled" : String.valueOf(file.getFileName());
    }

    /** Tells whether the workbook differs from what was opened or saved. */
    public boolean isModified() {
        return open.get().recovered || document().workbook().isModified();
    }

    void markSaved(Document document, SavePoint point) {
        point.markSaved();
        open.set(new Open(document, session(), false));
    }
}
