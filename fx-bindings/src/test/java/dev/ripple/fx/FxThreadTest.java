package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.support.Uncaughts;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Effect;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class FxThreadTest extends WindowTest {
    private final Var<String> text = Var.of("before");
    private final Label label = new Label();

    @Test
    void aPostFromAWorkerArrivesWithNoSetUp() {
        onFx(() -> Fx.bind(label.textProperty(), text));
        text.post("after");
        assertThat(fromFx(label::getText)).isEqualTo("after");
    }

    @Test
    void otherThreadsGetNoScheduler() {
        assertThat(Scheduler.find()).isEmpty();
        assertThat(fromFx(Scheduler::find)).isPresent();
    }

    @Test
    void timersFireInOrderOnTheFxThreadUnlessCancelled() {
        var fired = new ArrayList<String>();
        onFx(() -> {
            Scheduler scheduler = Scheduler.current();
            scheduler.schedule(Duration.ofMillis(1), () -> fired.add("first " + Platform.isFxApplicationThread()));
            scheduler.schedule(Duration.ZERO, () -> fired.add("cancelled")).cancel();
            scheduler.schedule(Duration.ofMillis(20), () -> fired.add("last"));
            scheduler.schedule(Duration.ofSeconds(Long.MAX_VALUE), () -> fired.add("never"));
        });
        await(() -> fired.contains("last"));
        assertThat(fired).containsExactly("first true", "last");
    }

    @Test
    void theWindowTakesClicksWhileAWorkerPostsWithoutPause() {
        var progress = IntVar.of(0);
        var clicked = new AtomicBoolean();
        var button = new Button("Stop");
        button.setOnAction(event -> clicked.set(true));
        onFx(() -> Fx.bind(label.textProperty(), () -> "" + progress.get()));
        show(button, label);

        var worker = CompletableFuture.supplyAsync(() -> {
            int posted = 0;
            while (!clicked.get() || posted < 1_000_000) {
                progress.post(++posted);
            }
            return posted;
        });
        try {
            robot.clickOn(button);
            await(clicked::get);
            passFrames(3);
        } finally {
            clicked.set(true);
        }

        String last = worker.join().toString();
        assertThat(fromFx(label::getText)).isEqualTo(last);
    }

    @Test
    void laterRunsAfterTheFlushWithNoReaderOrOwner() {
        var seen = new ArrayList<Object>();
        Effect asker = fromFx(() -> Effect.of(() -> Fx.later(() -> {
            seen.add(Signals.isIdle());
            Fx.bind(label.textProperty(), text);
        })));
        onFx(asker::close);
        onFx(() -> text.set("after"));
        assertThat(seen).containsExactly(true);
        assertThat(fromFx(label::getText)).isEqualTo("after");
    }

    @Test
    void aDialogOpenedLaterByAnEffectHasWorkingBindings() {
        assertDialogWorks(Runnable::run);
    }

    @Test
    void aDialogOpenedLaterByATimersEffectHasWorkingBindings() {
        assertDialogWorks(write -> Scheduler.current().schedule(Duration.ofMillis(5), write));
    }

    private void assertDialogWorks(Consumer<Runnable> cause) {
        var asking = Var.of(false);
        Stage dialog = fromFx(this::dialog);
        onFx(() -> {
            Effect.of(() -> {
                if (asking.get()) {
                    Fx.later(dialog::showAndWait);
                }
            });
            cause.accept(() -> asking.set(true));
        });
        await(dialog::isShowing);
        onFx(() -> {
            Fx.bind(dialog.titleProperty(), Fx.signal(label.textProperty()));
            text.set("after");
        });
        assertThat(fromFx(dialog::getTitle)).isEqualTo("after");
    }

    @Test
    void showAndWaitDirectlyInAnEffectIsReportedOnceWithTheRemedy() {
        Stage dialog = fromFx(this::dialog);
        Platform.runLater(() -> Effect.of(dialog::showAndWait));
        await(dialog::isShowing);
        text.post("after");
        onFx(() -> {});

        List<Throwable> reported = Uncaughts.take();
        assertThat(reported).hasSize(1);
        assertThat(reported.get(0)).hasMessageContaining("Fx.later(dialog::showAndWait)");
        onFx(dialog::hide);
        await(() -> label.getText().equals("after"));
    }

    @Test
    void aNestedLoopIsReportedEvenIfNothingElseIsQueued() {
        Stage dialog = fromFx(this::dialog);
        Platform.runLater(() -> Effect.of(dialog::showAndWait));
        await(dialog::isShowing);
        onFx(() -> {});
        assertThat(Uncaughts.take()).hasSize(1);
    }

    @Test
    void showingAWindowInAnEffectIsNoNestedLoop() {
        Stage window = fromFx(this::dialog);
        onFx(() -> Effect.of(window::show));
        onFx(() -> {});
        assertThat(Uncaughts.take()).isEmpty();
    }

    private Stage dialog() {
        Fx.bind(label.textProperty(), text);
        var dialog = new Stage();
        dialog.setScene(new Scene(label, 100, 100));
        return dialog;
    }
}
