package dev.ripple.fx.forms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Var;
import dev.ripple.signals.testing.VirtualTime;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class AsyncCheckTest {
    @AutoClose
    private final VirtualTime time = VirtualTime.install();

    private final Map<String, CompletableFuture<Boolean>> asked = new HashMap<>();
    private final List<String> saved = new ArrayList<>();
    private final Var<String> model = Var.of("old");
    private final Form form = new Form();
    private final Field<String> name = form.field(model, Format.text())
            .check(text -> !text.isBlank(), "Blank.")
            .checkAsync(this::isFree, "Taken.", "Offline.");

    private CompletableFuture<Boolean> isFree(String text) {
        asked.put(text, new CompletableFuture<>());
        return asked.get(text);
    }

    private void answer(String text, boolean free) {
        asked.get(text).complete(free);
        time.advance(Duration.ZERO);
    }

    private void submit() {
        form.submit(() -> saved.add(model.get()));
    }

    @Test
    void onlyEditedValuesThatPassTheOtherChecksAreAskedAbout() {
        assertThat(form.valid().get()).isTrue();
        name.text().set(" ");
        assertThat(name.pending().get()).isFalse();
        assertThat(asked).isEmpty();
    }

    @Test
    void aFormIsNotValidUntilTheLatestQuestionIsAnswered() {
        name.text().set("a");
        asked.get("a").complete(true);
        name.text().set("b");
        time.advance(Duration.ZERO);
        assertThat(form.pending().get()).isTrue();
        assertThat(form.commit()).isFalse();

        answer("b", false);
        assertThat(name.error().get()).contains("Taken.");
        name.text().set("c");
        assertThat(name.error().get()).isEmpty();
    }

    @Test
    void aSubmitWaitsForTheAnswerAndHappensOnce() {
        name.text().set("a");
        submit();
        submit();
        assertThat(saved).isEmpty();
        answer("a", true);
        name.text().set("b");
        answer("b", true);
        assertThat(saved).containsExactly("a");
    }

    @Test
    void aRefusalOrAResetEndsAWaitingSubmit() {
        name.text().set("a");
        submit();
        answer("a", false);
        assertThat(name.shownError().get()).contains("Taken.");

        name.text().set("b");
        submit();
        form.reset();
        name.text().set("c");
        answer("c", true);
        assertThat(saved).isEmpty();
    }

    @Test
    void aFailedCheckIsAnErrorThatASubmitRetries() {
        name.text().set("a");
        asked.get("a").completeExceptionally(new IOException());
        time.advance(Duration.ZERO);
        assertThat(name.error().get()).contains("Offline.");
        submit();
        answer("a", true);
        assertThat(saved).containsExactly("a");
    }

    @Test
    void closingCancelsTheQuestion() {
        name.text().set("a");
        form.close();
        assertThat(asked.get("a")).isCancelled();
    }

    @Test
    void aClosedCheckDoesNotPassOtherTextOnAnOldAnswer() {
        name.text().set("a");
        answer("a", true);
        form.close();
        name.text().set("b");
        assertThat(form.commit()).isFalse();
    }

    @Test
    void whatIsTypedAfterASubmitIsNotSaved() {
        name.text().set("a");
        submit();
        name.text().set("ab");
        answer("ab", true);
        name.text().set("abc");
        submit();
        name.text().set("old");
        assertThat(saved).isEmpty();
    }
}
