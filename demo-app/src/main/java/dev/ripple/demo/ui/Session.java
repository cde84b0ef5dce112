package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.book.Book;
import dev.ripple.demo.sheet.files.Document;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The document that a window shows, whether it is saved, and what is going on in the background. */
final class Session {
    private final Var<Document> document = Var.of(blank()).named("document");
    private final IntVar savedRevision = IntVar.of(0).named("saved revision");
    private final Var<Optional<Path>> loading = Var.of(Optional.<Path>empty()).named("loading");
    private final IntVar saves = IntVar.of(0).named("saves under way");

    static Document blank() {
        var workbook = Workbook.of(Book.withSheet("Untitled"));
        return Document.untitled(workbook);
    }

    Document document() {
        return document.get();
    }

    String name() {
        Path file = document().file();
        return file == null ? document().firstSheet().name() : String.valueOf(file.getFileName());
    }

    int revision() {
        return document().workbook().activity().revision();
    }

    boolean isModified() {
        return revision() != savedRevision.getAsInt();
    }

    boolean isLoading() {
        return loading.get().isPresent();
    }

    /** Describes the work in the background, or is empty. */
    String task() {
        Path file = loading.get().orElse(null);
        return file != null ? "Opening " + file.getFileName() + "…" : saves.getAsInt() > 0 ? "Saving…" : "";
    }

    void setLoading(@Nullable Path file) {
        loading.set(Optional.ofNullable(file));
    }

    void countSaves(int change) {
        saves.update(count -> count + change);
    }

    void replace(Document next) {
        Signals.batch(() -> {
            document.set(next);
            savedRevision.set(revision());
        });
    }

    /** Notes a save of the given revision, unless another workbook has been opened since it began. */
    void markSaved(Document saved, int revision) {
        if (saved.workbook() == document().workbook()) {
            Signals.batch(() -> {
                document.set(saved);
                savedRevision.set(revision);
            });
        }
    }
}
