package dev.ripple.demo.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.files.CsvOptions;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.signals.time.EventLoop;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileActionsTest extends Bench implements Questions {
    private final FileActions files = new FileActions(openDocument, this);
    private final Deque<Object> answers = new ArrayDeque<>();
    private final List<String> asked = new ArrayList<>();
    private EventLoop loop;

    @TempDir
    Path folder;

    @BeforeEach
    void installLoop() {
        loop = EventLoop.install();
    }

    @AfterEach
    void closeLoop() {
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
        assertThat(files.job()).isEmpty();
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
        assertThat(files.job()).isEmpty();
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
        files.afterSecuringWork(() -> asked.add("closed"));
        finish();
        assertThat(asked).endsWith("The file was not saved");
        files.afterSecuringWork(() -> asked.add("closed"));
        assertThat(asked).doesNotContain("closed");
        finish();
        assertThat(asked).endsWith("closed");
    }

    @Test
    void aCancelledOrFailedLoadLeavesTheDocument() throws Exception {
        files.load(Files.writeString(folder.resolve("a.csv"), "1\n"), CsvOptions.NONE);
        files.job().orElseThrow().cancel();
        finish();
        files.load(folder.resolve("missing.csv"), CsvOptions.NONE);
        finish();
        assertThat(openDocument.session()).isSameAs(session);
        assertThat(asked).containsExactly("The file was not opened");
    }

    private Path open(String text) throws Exception {
        Path file = Files.writeString(folder.resolve("book.csv"), text);
        files.load(file, CsvOptions.NONE);
        finish();
        return file;
    }

    private void finish() throws InterruptedException {
        loop.runUntil(() -> files.job().isEmpty());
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
