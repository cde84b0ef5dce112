package dev.ripple.demo.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.files.CsvOptions;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import dev.ripple.signals.time.EventLoop;
import dev.ripple.signals.time.Time;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileActionsTest extends Bench implements Questions {
    private FileActions files;
    private Scope window;
    private final Deque<Object> answers = new ArrayDeque<>();
    private final List<String> asked = new ArrayList<>();
    private EventLoop loop;

    @TempDir
    Path folder;

    @TempDir
    Path store;

    @BeforeEach
    void installLoop() {
        loop = EventLoop.install();
        startWindow();
    }

    private void startWindow() {
        window = Scope.of(() -> files = new FileActions(openDocument, this, store));
    }

    @AfterEach
    void closeLoop() throws InterruptedException {
        // With nothing unsaved, no copy is being written.
        openDocument.replace(OpenDocument.blank());
        window.close();
        loop.close();
    }

    @Test
    void aSaveTakesWhatIsBeingTypedAndLeavesLaterEditsUnsaved() throws Exception {
        Path file = open("1,=A1*2\n");
        openDocument.session().editor().typeOver("7");
        files.save();
        openDocument.session().viewState().sheet().enter(Address.A1, "8");
        finish();
        assertThat(file).hasContent("7,=A1*2");
        assertThat(openDocument.isModified()).isTrue();
        openDocument.session().edits().undo();
        assertThat(openDocument.isModified()).isFalse();
    }

    @Test
    void aRefusedFormulaIsNeverSaved() throws Exception {
        Path file = open("1\n");
        openDocument.session().editor().typeOver("=OR()");
        files.save();
        assertThat(files.work().running().get()).isFalse();
        assertThat(openDocument.session().editor().draft().text()).isEqualTo("=OR()");
        assertThat(file).hasContent("1");
    }

    @Test
    void savingAsCsvSaysOnceWhatItCannotHold() throws InterruptedException {
        given("1");
        viewState.workbook().addSheet("Second").enter(Address.A1, "2");
        Path file = folder.resolve("out.csv");
        answers.addAll(List.of(file, Answer.CANCEL, file, Answer.LOSE));
        files.save();
        assertThat(files.work().running().get()).isFalse();
        files.save();
        files.save();
        finish();
        assertThat(file).hasContent("1");
        assertThat(asked).filteredOn(question -> question.contains("Second")).hasSize(2);
    }

    @Test
    void aWorkbookIsOfferedInsteadAndGetsItsExtension() throws Exception {
        Path file = open("1\n");
        openDocument.session().tabs().add();
        answers.addAll(List.of(Answer.KEEP, folder.resolve("whole")));
        files.save();
        finish();
        assertThat(file).hasContent("1");
        files.load(folder.resolve("whole.xlsx"), CsvOptions.NONE);
        finish();
        assertThat(openDocument.session().viewState().sheets()).hasSize(2);
    }

    @Test
    void closingWaitsForTheSaveAndDoesNotGoOnIfThatFails() throws InterruptedException {
        given("1");
        answers.addAll(List.of(Answer.KEEP, folder.resolve("missing/out.csv"), Answer.KEEP, folder.resolve("out.csv")));
        files.close(() -> asked.add("closed"));
        finish();
        assertThat(asked).endsWith("The file was not saved");
        files.close(() -> asked.add("closed"));
        assertThat(asked).doesNotContain("closed");
        finish();
        assertThat(asked).endsWith("closed");
    }

    @Test
    void aCancelledOrFailedLoadLeavesTheDocument() throws Exception {
        files.load(Files.writeString(folder.resolve("a.csv"), "1\n"), CsvOptions.NONE);
        files.work().cancel();
        finish();
        files.load(folder.resolve("missing.csv"), CsvOptions.NONE);
        finish();
        assertThat(openDocument.session()).isSameAs(session);
        assertThat(asked).containsExactly("The file was not opened");
    }

    @Test
    void anotherProgramsSaveIsKeptOrOverwrittenAsTheUserSays() throws Exception {
        Path file = open("1\n");
        openDocument.session().viewState().sheet().enter(Address.A1, "mine");
        Files.writeString(file, "theirs\n");
        answers.add(Answer.CANCEL);
        files.save();
        finish();
        assertThat(file).hasContent("theirs");
        assertThat(openDocument.isModified()).isTrue();

        answers.add(Answer.LOSE);
        files.save();
        finish();
        assertThat(file).hasContent("mine");

        Files.writeString(file, "theirs again\n");
        answers.addAll(List.of(Answer.KEEP, folder.resolve("other.csv")));
        files.save();
        finish();
        assertThat(asked).endsWith("book (mine).csv");
        assertThat(file).hasContent("theirs again");
        assertThat(folder.resolve("other.csv")).hasContent("mine");
    }

    @Test
    void workIsRecoveredAfterAKillAndItsCopyGoesWithTheSave() throws Exception {
        Path file = open("1,=A1*2\n");
        openDocument.session().viewState().sheet().enter(Address.A1, "21");
        Effect ticking = Effect.of(Time.interval(Duration.ofMillis(10))::getAsLong);
        loop.runUntil(() ->
                Stream.of(store.toFile().listFiles()).anyMatch(copy -> new File(copy, "about.properties").exists()));
        ticking.close();
        window.close();
        openDocument.replace(OpenDocument.blank());

        startWindow();
        answers.add(Answer.KEEP);
        files.open(file, CsvOptions.NONE);
        finish();
        assertThat(openDocument.session().viewState().sheet().text(Address.of("B1")))
                .isEqualTo("42");
        assertThat(openDocument.isModified()).isTrue();
        assertThat(file).hasContent("1,=A1*2");

        files.save();
        finish();
        assertThat(file).hasContent("21,=A1*2");
        assertThat(store).isEmptyDirectory();
    }

    @Override
    public Answer aboutConflict(Path file) {
        return (Answer) answer("conflict");
    }

    @Override
    public Answer aboutRecovery(Path file, Instant time) {
        return (Answer) answer("recovery");
    }

    private Path open(String text) throws Exception {
        Path file = Files.writeString(folder.resolve("book.csv"), text);
        files.load(file, CsvOptions.NONE);
        finish();
        return file;
    }

    private void finish() throws InterruptedException {
        do {
            loop.runUntil(() -> !files.work().running().get());
            var waited = new boolean[1];
            Scheduler.current().execute(() -> waited[0] = true);
            loop.runUntil(() -> waited[0]);
        } while (files.work().running().get());
    }

    private Object answer(String question) {
        asked.add(question);
        return answers.remove();
    }

    @Override
    public Optional<Path> fileToOpen(Path current) {
        return Optional.of((Path) answer("open"));
    }

    @Override
    public Optional<Path> fileToSave(Path current, String suggestedName) {
        return Optional.of((Path) answer(suggestedName));
    }

    @Override
    public boolean mayReplace(Path file) {
        return (Boolean) answer("replace");
    }

    @Override
    public Answer aboutChanges(String name) {
        return (Answer) answer("changes");
    }

    @Override
    public Answer aboutLosses(Path file, List<String> losses) {
        return (Answer) answer(String.join(" ", losses));
    }

    @Override
    public Optional<CsvOptions> report(String headline, Throwable failure) {
        asked.add(headline);
        return Optional.empty();
    }
}
