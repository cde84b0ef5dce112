package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.files.ChangedFileException;
import dev.ripple.demo.sheet.files.CsvOptions;
import dev.ripple.demo.sheet.files.Document;
import dev.ripple.demo.sheet.files.Progress;
import dev.ripple.demo.sheet.files.RecoveryCopy;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Command;
import dev.ripple.signals.async.Loader;
import dev.ripple.signals.history.SavePoint;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** New, open, save and close. Files are read and written in the background, one at a time. */
public final class FileActions {

    private final OpenDocument openDocument;
    private final Questions questions;
    private final Path recoveryStore;
    private final Autosave autosave;
    private final Var<Job> job = Var.of(new Job("", false, run -> {}, failure -> {}));
    private final Command work = Command.prepared(Loader.daemonThreads(), () -> job.get().work)
            .onError(failure -> job.get().failed.accept(failure));
    private Runnable afterSave = () -> {};
    private List<Object> acceptedLosses = List.of();

    /** The load or the save that is under way, or was last. */
    private record Job(String title, boolean loads, Command.Work work, Consumer<Throwable> failed) {}

    /** Works on a document, and keeps a copy of its unsaved changes in a folder until the current scope closes. */
    public FileActions(OpenDocument openDocument, Questions questions, Path recoveryStore) {
        this.openDocument = openDocument;
        this.questions = questions;
        this.recoveryStore = recoveryStore;
        autosave = new Autosave(openDocument, recoveryStore);
    }

    /** Returns the reading or writing of a file, to show its progress or to cancel it. */
    public Command work() {
        return work;
    }

    /** Says what {@link #work} is doing. It is tracked. */
    public String title() {
        return job.get().title;
    }

    /** Tells whether a file is being opened, so that an edit would be lost. It is tracked. */
    public boolean isLoading() {
        return work.running().getAsBoolean() && job.get().loads;
    }

    private void start(Job next) {
        if (work.enabled().getAsBoolean()) {
            Signals.batch(() -> {
                job.set(next);
                work.run();
            });
        }
    }

    /** Starts an empty workbook. */
    public void startNew() {
        afterSecuringWork(() -> openDocument.replace(OpenDocument.blank()));
    }

    /** Asks for a file, and opens it. */
    public void open() {
        afterSecuringWork(() ->
                questions.fileToOpen(openDocument.document().file()).ifPresent(file -> open(file, CsvOptions.NONE)));
    }

    /** Opens a file, or else the changes to it that were never saved, if there are some and the user wants them. */
    public void open(Path file, CsvOptions options) {
        if (!offerRecovery(copy -> file.toAbsolutePath().normalize().equals(copy.file()))) {
            load(file, options);
        }
    }

    /** Offers the work that was unsaved when a window was killed, and says so if there is none. */
    public void recover() {
        afterSecuringWork(() -> {
            if (!offerRecovery(copy -> true)) {
                openDocument.session().messages().tell("There is no other unsaved work to recover.");
            }
        });
    }

    /** Offers the work that was unsaved when a window was killed, if there is any. */
    public void offerRecovery() {
        offerRecovery(copy -> true);
    }

    /** Returns true once the user has picked a copy. Those that are neither picked nor discarded stay for later. */
    private boolean offerRecovery(Predicate<RecoveryCopy> wanted) {
        boolean picked = false;
        for (RecoveryCopy copy : RecoveryCopy.abandonedIn(recoveryStore)) {
            switch (!picked && wanted.test(copy)
                    ? questions.aboutRecovery(copy.file(), copy.time())
                    : Questions.Answer.CANCEL) {
                case KEEP -> {
                    picked = true;
                    load(copy);
                }
                case LOSE -> copy.delete();
                case CANCEL -> copy.close();
            }
        }
        return picked;
    }

    /** Runs {@code close} once the work is saved or given up, and leaves no copy of it behind. */
    public void close(Runnable close) {
        afterSecuringWork(() -> {
            autosave.discard();
            close.run();
        });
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
    private void afterSecuringWork(Runnable next) {
        whenNotSaving(() -> {
            if (isLoading() || (openDocument.session().editor().commit() && !openDocument.isModified())) {
                work.cancel();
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
        if (work.running().getAsBoolean() && !isLoading()) {
            afterSave = command;
        } else {
            command.run();
        }
    }

    /** Opens a file in place of the document, which stays if that fails or is cancelled. */
    void load(Path file, CsvOptions options) {
        load(
                "Opening " + file.getFileName(),
                progress -> Document.open(file, options, progress),
                openDocument::replace,
                failure ->
                        questions.report("The file was not opened", failure).ifPresent(remedy -> load(file, remedy)));
    }

    private void load(RecoveryCopy copy) {
        load(
                "Recovering",
                copy::read,
                document -> {
                    openDocument.replaceWithUnsaved(document);
                    autosave.adopt(copy);
                },
                failure -> {
                    copy.close();
                    questions.report("The work was not recovered", failure);
                });
    }

    private void load(
            String title, Function<Progress, Document> read, Consumer<Document> show, Consumer<Throwable> failed) {
        Command.Work loading = run -> {
            Document document = Signals.handOver(() -> read.apply(run::progress));
            run.onSuccess(() ->
                    Optional.of(document).filter(wanted -> !run.isCancelled()).ifPresent(show));
        };
        start(new Job(title, true, loading, failed));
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
        SavePoint point = document.workbook().savePoint();
        Supplier<Workbook> snapshot = document.workbook().snapshot();
        afterSave = next;
        Command.Work saving = run -> {
            // The copy gets a graph of its own, so that the worker keeps nothing of it.
            Document saved = Signals.handOver(() -> {
                Workbook copy = snapshot.get();
                return document.save(copy, copy.sheet(sheet), target, run::progress);
            });
            run.onSuccess(() -> {
                openDocument.markSaved(saved, point);
                // What has waited may open a dialog, which must not happen within a batch.
                Scheduler.current().execute(afterSave);
            });
        };
        start(new Job("Saving " + target.getFileName(), false, saving, failure -> {
            if (failure instanceof ChangedFileException) {
                resolveConflict(sheet, target, afterSave);
            } else {
                questions.report("The file was not saved", failure);
            }
        }));
    }

    private void resolveConflict(int sheet, Path target, Runnable next) {
        switch (questions.aboutConflict(target)) {
            case KEEP ->
                chooseTarget(openDocument.name().replaceFirst("(\\.[^.]*)?$", " (mine)$1"))
                        .ifPresent(other -> saveUnlessLossy(other, next));
            case LOSE -> {
                openDocument.document().allowOverwriting(target);
                write(sheet, target, next);
            }
            case CANCEL -> {}
        }
    }
}
