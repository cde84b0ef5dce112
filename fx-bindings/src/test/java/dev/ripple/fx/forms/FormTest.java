package dev.ripple.fx.forms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.support.Recorded;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class FormTest {
    private final Var<Integer> least = Var.of(1);
    private final Var<Integer> most = Var.of(5);
    private final Form form = new Form();
    private final Field<Integer> from = form.field(least, Format.integer(Locale.US));
    private final Field<Integer> to = form.field(most, Format.integer(Locale.US))
            .check(end -> end >= from.value().get().orElse(end), "Too small.");

    @Test
    void badTextNeverReachesTheModel() {
        from.text().set("2");
        to.text().set("x");
        assertThat(to.value().get()).isEmpty();
        assertThat(to.error().get()).contains("Enter a whole number.");
        assertThat(form.commit()).isFalse();
        assertThat(List.of(least.get(), most.get())).containsExactly(1, 5);
        assertThat(to.text().get()).isEqualTo("x");
    }

    @Test
    void aCommitWritesAllFieldsAsOneChange() {
        List<List<Integer>> seen = Recorded.of(() -> List.of(least.get(), most.get()));
        from.text().set("1,000");
        to.text().set("2000");
        assertThat(form.dirty().get()).isTrue();
        assertThat(form.commit()).isTrue();
        assertThat(seen).containsExactly(List.of(1, 5), List.of(1000, 2000));
        assertThat(form.dirty().get()).isFalse();
        assertThat(from.text().get()).isEqualTo("1000");
    }

    @Test
    void aCheckFollowsTheOtherFieldsThatItReads() {
        List<Boolean> valid = Recorded.of(form.valid());
        from.text().set("9");
        assertThat(to.error().get()).contains("Too small.");
        from.text().set("3");
        assertThat(valid).containsExactly(true, false, true);
    }

    @Test
    void aFieldThatIsNotEnabledHasNoErrorAndIsNotWritten() {
        var enabled = Var.of(false);
        to.enabledWhen(enabled::get).text().set("x");
        List<Boolean> valid = Recorded.of(form.valid());
        enabled.set(true);
        enabled.set(false);
        assertThat(valid).containsExactly(true, false, true);
        to.text().set("7");
        assertThat(form.dirty().get()).isFalse();
        assertThat(form.commit()).isTrue();
        assertThat(most.get()).isEqualTo(5);
    }

    @Test
    void anEagerFieldShowsItsErrorAtOnceAlsoAfterAReset() {
        from.eager();
        form.reset();
        from.text().set("x");
        assertThat(from.shownError().get()).contains("Enter a whole number.");
    }

    @Test
    void aFieldNamesItsSignals() {
        assertThat(from.named("from").error().name()).isEqualTo("from error");
    }

    @Test
    void aFormatWorksOutsideAForm() {
        var format = Format.number(Locale.GERMANY);
        assertThat(format.parse(format.write(1.5))).contains(1.5);
        assertThat(format.parse("1.5")).isEmpty();
    }

    @Test
    void errorsShowAfterTouchOrSubmitAndHideOnReset() {
        from.text().set("x");
        to.text().set("y");
        from.touched().set(true);
        assertThat(from.shownError().get()).isPresent();
        assertThat(to.shownError().get()).isEmpty();
        form.commit();
        assertThat(to.shownError().get()).isPresent();

        form.reset();
        assertThat(to.text().get()).isEqualTo("5");
        from.text().set("x");
        assertThat(from.shownError().get()).isEmpty();
    }

    @Test
    void aFieldFollowsItsModelUntilItIsEdited() {
        from.text().set("2");
        least.set(3);
        most.set(7);
        assertThat(List.of(from.text().get(), to.text().get())).containsExactly("2", "7");
    }

    @Test
    void otherTextForTheSameValueIsNotDirty() {
        to.text().set(" 05");
        assertThat(form.dirty().get()).isFalse();
    }

    @Test
    void aCommitLeavesAnUneditedModelItsDigitsAndItsFormula() {
        var third = Var.of(0.0);
        third.define(() -> least.get() / 3.0);
        Field<Double> rounded = form.field(third, Format.of(value -> "" + Math.round(value), Double::valueOf, "?"));
        assertThat(rounded.value().get()).contains(1 / 3.0);
        from.text().set("2");
        form.commit();
        assertThat(third.get()).isEqualTo(2 / 3.0);
    }

    @Test
    void blankTextIsNullOnlyInAnOptionalField() {
        Var<Integer> limit = Var.of(3);
        Field<Integer> optional =
                form.field(limit, Format.integer(Locale.US).optional()).check(n -> n > 0, "Not positive.");
        optional.text().set(" ");
        assertThat(form.commit()).isTrue();
        assertThat(limit.get()).isNull();

        Field<Integer> required = form.field(limit, Format.integer(Locale.US).withMessage("Needed."));
        assertThat(required.error().get()).contains("Needed.");
        assertThat(form.valid().get()).isFalse();
    }

    @Test
    void aDraftIsCheckedCommittedAndResetWithTheForm() {
        var agreed = Var.of(false);
        Var<Boolean> draft = form.draft(agreed);
        form.check(draft::get, "Agree first.");
        assertThat(form.shownError().get()).isEmpty();
        assertThat(form.commit()).isFalse();
        assertThat(form.shownError().get()).contains("Agree first.");

        draft.set(true);
        form.reset();
        assertThat(form.error().get()).isPresent();
        draft.set(true);
        assertThat(agreed.get()).isFalse();
        assertThat(form.commit()).isTrue();
        assertThat(agreed.get()).isTrue();
    }

    @Test
    void fieldsOfOneRecordAreAllCommitted() {
        record Name(String first, String last) {}
        var name = Var.of(new Name("a", "b"));
        form.field(name.field(Name::first, (old, first) -> new Name(first, old.last())), Format.text())
                .text()
                .set("x");
        form.field(name.field(Name::last, (old, last) -> new Name(old.first(), last)), Format.text())
                .text()
                .set("y");
        form.commit();
        assertThat(name.get()).isEqualTo(new Name("x", "y"));
    }

    @Test
    void aFormBuiltOnOneThreadWorksOnAnother() {
        assertThat(CompletableFuture.supplyAsync(form::commit).join()).isTrue();
    }

    @Test
    void aFieldThatIsEditedBackFollowsItsModelAgain() {
        from.text().set("12");
        from.text().set("1");
        least.set(3);
        assertThat(form.commit()).isTrue();
        assertThat(least.get()).isEqualTo(3);
    }

    @Test
    void eachItemOfAListCanHaveAForm() {
        var fields = ListVar.of(List.of(least, most))
                .mapEach(model -> new Form()
                        .field(model, Format.integer(Locale.US))
                        .check(count -> count < 9, "Too many.")
                        .enabledWhen(() -> true)
                        .eager());
        List<List<String>> errors =
                Recorded.of(fields.mapEach(field -> field.shownError().get().orElse("")));
        fields.get().get(1).text().set("10");
        assertThat(errors).containsExactly(List.of("", ""), List.of("", "Too many."));
    }

    @Test
    void textMayBeSetBeforeAThreadHasTheFormAndPostedAfterwards() {
        CompletableFuture.runAsync(() -> from.text().set("2")).join();
        try (var time = VirtualTime.install()) {
            List<String> seen = Recorded.of(from.text());
            CompletableFuture.runAsync(() -> from.text().post("3")).join();
            time.advance(Duration.ZERO);
            assertThat(seen).containsExactly("2", "3");
        }
    }
}
