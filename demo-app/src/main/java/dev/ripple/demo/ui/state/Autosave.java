package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.files.Document;
import dev.ripple.demo.sheet.files.RecoveryCopy;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signals;
import dev.ripple.signals.async.Command;
import dev.ripple.signals.async.Loader;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps a recovery copy of the open document for as long as it has unsaved changes, until the current scope closes. */
final class Autosave {
    /** After each copy it rests this long, or for a large workbook some times as long as the copy took. */
    private static final long LEAST_REST_MILLIS = 1_000;

    private static final int REST_PER_WORK = 4;

    private final OpenDocument openDocument;
    private final Command write =
            Command.prepared(Loader.daemonThreads(), this::prepare).onError(this::warn);
    private RecoveryCopy copy;
    /** What the copy holds, or is getting. */
    private @Nullable WorkbookData copied;

    private boolean warned;

    Autosave(OpenDocument openDocument, Path store) {
        this.openDocument = openDocument;
        copy = RecoveryCopy.in(store);
        Effect.of(() -> {
            if (!openDocument.isModified()) {
                discard();
            } else if (!write.running().getAsBoolean()
                    && !openDocument.document().workbook().book().equals(copied)) {
                write.run();
            }
        });
        Effect.onCleanup(() -> {
            write.cancel();
            copy.close();
        });
    }

    private Command.Work prepare() {
        Document document = openDocument.document();
        WorkbookData book = document.workbook().book();
        RecoveryCopy target = copy;
        copied = book;
        return run -> {
            long start = System.nanoTime();
            Signals.handOver(() -> {
                target.write(document, book);
                return true;
            });
            run.onSuccess(() -> warned = false);
            Thread.sleep(Math.max(
                    LEAST_REST_MILLIS, REST_PER_WORK * TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start)));
        };
    }

    private void warn(Throwable failure) {
        if (!warned && copied != null) {
            openDocument
                    .session()
                    .messages()
                    .tell("Your changes could not be copied for recovery, so save them soon. " + failure.getMessage());
            warned = true;
        }
    }

    /** Removes the copy, as the work has been saved or given up. */
    void discard() {
        if (copied != null) {
            copied = null;
            write.cancel();
            copy.delete();
        }
    }

    /** Goes on with the copy that the open document has been recovered from. */
    void adopt(RecoveryCopy recovered) {
        discard();
        copy = recovered;
        copied = openDocument.document().workbook().book();
    }
}
