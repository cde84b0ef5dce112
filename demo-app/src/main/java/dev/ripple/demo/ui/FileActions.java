package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.files.CsvOptions;
import dev.ripple.demo.sheet.files.Document;
import dev.ripple.fx.Fx;
import dev.ripple.signals.Signals;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** New, open and save. Files are read and written off the JavaFX thread, one at a time and in order. */
final class FileActions {
    private static final Executor BACKGROUND = Executors.newSingleThreadExecutor(task -> {
        var thread = new Thread(task, "files");
        thread.setDaemon(true);
        return thread;
    });

    private final Session session;
    private final Dialogs dialogs;
    private final BooleanSupplier commitEdit;

    /** {@code commitEdit} enters what is being typed, and returns false if that is refused. */
    FileActions(Session session, Dialogs dialogs, BooleanSupplier commitEdit) {
        this.session = session;
        this.dialogs = dialogs;
        this.commitEdit = commitEdit;
    }

    void startNew() {
        afterSecuringWork(() -> session.replace(Session.blank()));
    }

    void open() {
        afterSecuringWork(
                () -> dialogs.chooseToOpen(session.document().file()).ifPresent(file -> load(file, CsvOptions.NONE)));
    }

    void save() {
        saveTo(session.document().file(), () -> {});
    }

    void saveAs() {
        saveTo(null, () -> {});
    }

    /** Runs {@code next} once there is no unsaved work, or the user has given it up. */
    void afterSecuringWork(Runnable next) {
        if (session.isLoading() || (commitEdit.getAsBoolean() && !session.isModified())) {
            next.run();
            return;
        }
        switch (dialogs.askToSave(session.name())) {
            // The user may go on editing while the file is written.
            case SAVE -> saveTo(session.document().file(), () -> afterSecuringWork(next));
            case DISCARD -> next.run();
            case CANCEL -> {}
        }
    }

    void load(Path file, CsvOptions options) {
        session.setLoading(file);
        inBackground(
                () -> Signals.handOver(() -> {
                    Document opened = Document.open(file, options);
                    opened.workbook().evaluate();
                    return opened;
                }),
                () -> session.setLoading(null),
                session::replace,
                failure -> dialogs.report("The file was not opened", failure).ifPresent(remedy -> load(file, remedy)));
    }

    /** Asks where to save if {@code known} is null. */
    private void saveTo(@Nullable Path known, Runnable next) {
        if (!commitEdit.getAsBoolean()) {
            return;
        }
        Document document = session.document();
        Optional.ofNullable(known)
                .or(() -> dialogs.chooseToSave(document.file(), session.name()))
                .ifPresent(target -> {
                    int revision = session.revision();
                    session.countSaves(1);
                    inBackground(
                            document.prepareSave(document.firstSheet(), target)::write,
                            () -> session.countSaves(-1),
                            saved -> {
                                session.markSaved(saved, revision);
                                next.run();
                            },
                            failure -> dialogs.report("The file was not saved", failure));
                });
    }

    private static void inBackground(
            Supplier<Document> work, Runnable finished, Consumer<Document> succeeded, Consumer<Throwable> failed) {
        BACKGROUND.execute(() -> {
            Runnable outcome = attempt(work, succeeded, failed);
            Fx.later(() -> {
                finished.run();
                outcome.run();
            });
        });
    }

    private static Runnable attempt(Supplier<Document> work, Consumer<Document> succeeded, Consumer<Throwable> failed) {
        try {
            Document result = work.get();
            return () -> succeeded.accept(result);
        } catch (RuntimeException | OutOfMemoryError failure) {
            return () -> failed.accept(failure);
        }
    }
}
