package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.files.CsvOptions;
import dev.ripple.demo.sheet.files.Document;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Loader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** New, open, save and close. Files are read and written in the background, one at a time. */
public final class FileActions {
    /** The share of a load that is reading. The rest is the first calculation. */
    private static final double READING = 0.9;

    /** A save that was cancelled may take a while to stop, and the next must not overtake it. */
    private static final Executor SAVES = Executors.newSingleThreadExecutor(task -> {
        var thread = new Thread(task, "saves");
        thread.setDaemon(true);
        return thread;
    });

    private final OpenDocument openDocument;
    private final Questions questions;
    private final Var<Optional<Job<Document>>> load = Var.of(Optional.empty());
    private final Var<Optional<Job<Document>>> save = Var.of(Optional.empty());
    private @Nullable Runnable afterSave;
    private List<Object> acceptedLosses = List.of();

    /** Works on a session. */
    public FileActions(OpenDocument openDocument, Questions questions) {
        this.openDocument = openDocument;
        this.questions = questions;
    }

    /** Returns the load or the save that is under way. It is tracked. */
    public Optional<Job<Document>> job() {
        return load.get().or(save::get);
    }

    /** Tells whether a file is being opened, so that an edit would be lost. It is tracked. */
    public boolean isLoading() {
        return load.get().isPresent();
    }

    /** Starts an empty workbook. */
    public void startNew() {
        afterSecuringWork(() -> openDocument.replace(OpenDocument.blank()));
    }

    /** Asks for a file, and opens it. */
    public void open() {
        afterSecuringWork(() ->
                questions.fileToOpen(openDocument.document().file()).ifPresent(file -> load(file, CsvOptions.NONE)));
    }

    /** Saves to the document's file, with what is being typed. */
    public void save() {
        whenNotSaving(() -> saveTo(openDocument.document().file(), () -> {}));
    }

    /** Asks for a file, and saves to it. */
    public void saveAs() {
        whenNotSaving(() -> saveTo(null, () -> {}));
    }

    /** Runs {@code next} once there is no unsaved work, or the user has given it up. */
    public void afterSecuringWork(Runnable next) {
        whenNotSaving(() -> {
            if (isLoading() || (openDocument.session().editor().commit() && !openDocument.isModified())) {
                load.get().ifPresent(Job::cancel);
                next.run();
                return;
            }
            switch (questions.aboutChanges(openDocument.name())) {
                // The user may go on editing while the file is written.
                case KEEP -> saveTo(openDocument.document().file(), () -> afterSecuringWork(next));
                case LOSE -> next.run();
                case CANCEL -> {}
            }
        });
    }

    private void whenNotSaving(Runnable command) {
        if (save.get().isPresent()) {
            afterSave = command;
        } else {
            command.run();
        }
    }

    /** Opens a file in place of the document, which stays if that fails or is cancelled. */
    public void load(Path file, CsvOptions options) {
        load.set(Optional.of(new Job<>(
                "Opening " + file.getFileName(),
                Loader.daemonThreads(),
                progress -> Signals.handOver(() -> {
                    Document opened = Document.open(file, options, done -> progress.accept(READING * done));
                    opened.workbook().evaluate();
                    return opened;
                }),
                opened -> Signals.batch(() -> {
                    openDocument.replace(opened);
                    load.set(Optional.empty());
                }),
                failure -> {
                    load.set(Optional.empty());
                    report("The file was not opened", failure).ifPresent(remedy -> load(file, remedy));
                })));
    }

    /** Asks where to save if {@code known} is null. */
    private void saveTo(@Nullable Path known, Runnable next) {
        if (openDocument.session().editor().commit()) {
            Optional.ofNullable(known)
                    .or(() -> chooseTarget(openDocument.document().file() != null ? openDocument.name() : asWorkbook()))
                    .ifPresent(target -> saveUnlessLossy(target, next));
        }
    }

    private String asWorkbook() {
        return openDocument.name().replaceFirst("\\.[^.]*$", "") + ".xlsx";
    }

    private Optional<Path> chooseTarget(String suggestedName) {
        return questions
                .fileToSave(openDocument.document().file(), suggestedName)
                .flatMap(picked -> {
                    String name = String.valueOf(picked.getFileName());
                    return name.contains(".")
                            ? Optional.of(picked)
                            : Optional.of(picked.resolveSibling(name + ".xlsx"))
                                    .filter(file -> !Files.exists(file) || questions.mayReplace(file));
                });
    }

    private void saveUnlessLossy(Path target, Runnable next) {
        Sheet sheet = openDocument.session().viewState().sheet();
        List<String> losses = openDocument.document().losses(sheet, target);
        List<Object> question = List.of(sheet, target, losses);
        switch (losses.isEmpty() || question.equals(acceptedLosses)
                ? Questions.Answer.LOSE
                : questions.aboutLosses(target, losses)) {
            case KEEP -> chooseTarget(asWorkbook()).ifPresent(other -> saveUnlessLossy(other, next));
            case LOSE -> {
                acceptedLosses = question;
                write(sheet.id(), target, next);
            }
            case CANCEL -> {}
        }
    }

    private void write(int sheet, Path target, Runnable next) {
        Document document = openDocument.document();
        WorkbookData book = document.workbook().book();
        Supplier<Workbook> snapshot = document.workbook().snapshot();
        afterSave = next;
        save.set(Optional.of(new Job<>(
                "Saving " + target.getFileName(),
                SAVES,
                // The copy gets a graph of its own, so that the worker keeps nothing of it.
                progress -> Signals.handOver(() -> {
                    Workbook copy = snapshot.get();
                    return document.save(copy, copy.sheet(sheet), target, progress::accept);
                }),
                saved -> {
                    openDocument.markSaved(saved, book);
                    endSave().ifPresent(Runnable::run);
                },
                failure -> {
                    // A cancel may come just too late to keep the old file.
                    openDocument.markSaved(document, null);
                    endSave();
                    report("The file was not saved", failure);
                })));
    }

    /** Returns the command that has waited for the save. */
    private Optional<Runnable> endSave() {
        Optional<Runnable> waiting = Optional.ofNullable(afterSave);
        afterSave = null;
        save.set(Optional.empty());
        return waiting;
    }

    private Optional<CsvOptions> report(String headline, Throwable failure) {
        return failure instanceof CancellationException ? Optional.empty() : questions.report(headline, failure);
    }
}
