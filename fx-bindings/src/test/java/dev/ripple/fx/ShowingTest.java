package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.fx.motion.Motion;
import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.Recorded;
import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Var;
import dev.ripple.signals.time.Time;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class ShowingTest extends WindowTest {
    private final Var<Integer> model = Var.of(0);
    private final Label label = new Label();
    private final Pane parent = new Pane(label);

    @Test
    void aNodeShowsOnlyIfItAndItsAncestorsAreVisibleInAShowingWindow() {
        List<Boolean> seen = fromFx(() -> Recorded.of(Fx.showing(label)));
        Stage stage = show(parent);
        onFx(() -> {
            parent.setVisible(false);
            parent.setVisible(true);
            parent.getChildren().clear();
            parent.getChildren().add(label);
            stage.hide();
        });
        assertThat(seen).containsExactly(false, true, false, true, false, true, false);
    }

    @Test
    void aNodeThatIsDetachedAndAttachedAgainHasOneCurrentEffect() {
        var runs = new ArrayList<Integer>();
        show(parent);
        onFx(() -> {
            Fx.whileShowing(label, () -> {
                Fx.bind(label.textProperty(), () -> "" + model.get());
                Effect.of(() -> runs.add(model.get()));
            });
            for (int round = 1; round <= 100; round++) {
                parent.getChildren().clear();
                model.set(round);
                assertThat(label.getText()).isEqualTo("" + (round - 1));
                parent.getChildren().add(label);
                assertThat(label.getText()).isEqualTo("" + round);
            }
            runs.clear();
            model.set(-1);
        });
        assertThat(runs).containsExactly(-1);
    }

    @Test
    void aWindowsScopeRunsForEachShowingUntilItIsClosed() {
        var log = new ArrayList<String>();
        Stage stage = show(parent);
        onFx(() -> {
            Scope scope = Fx.whileShowing(stage, () -> {
                log.add("start " + model.get());
                Effect.onCleanup(() -> log.add("stop"));
            });
            model.set(1);
            stage.hide();
            stage.show();
            scope.close();
            stage.hide();
            stage.show();
        });
        assertThat(log).containsExactly("start 0", "stop", "start 1", "stop");
    }

    @Test
    void closingAWindowStopsItsAnimationAndLetsItBeCollected() {
        var ticks = new AtomicInteger();
        WeakReference<Stage> window = showAnimated(ticks);
        await(() -> ticks.get() > 5);
        onFx(() -> window.get().hide());
        int atClose = ticks.get();

        show(parent); // The toolkit remembers the window that last had the focus.
        passFrames(5);
        assertThat(ticks).hasValue(atClose);
        Gc.assertCollected(window);
    }

    private WeakReference<Stage> showAnimated(AtomicInteger ticks) {
        var spinner = new Pane();
        onFx(() -> Fx.whileShowing(spinner, () -> {
            var seconds = Motion.seconds();
            var beats = Time.interval(Duration.ofMillis(5));
            Fx.bind(
                    spinner.rotateProperty(),
                    () -> seconds.get() + beats.get() + model.get() + ticks.incrementAndGet());
        }));
        return new WeakReference<>(show(spinner));
    }

    @Test
    void bindingTheNodesOwnVisibilityInsideIsRefused() {
        show(parent);
        onFx(() -> assertThatThrownBy(() ->
                        Fx.whileShowing(label, () -> Fx.bind(label.visibleProperty(), () -> model.get() == 0)))
                .hasMessageContaining("Bind it outside"));
    }
}
