package dev.ripple.demo.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Scope;
import java.util.Optional;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CirclesTest {
    private static final Point2D LEFT = new Point2D(100, 100);
    private static final Point2D RIGHT = new Point2D(140, 100);

    private final Circles model = new Circles();

    @BeforeEach
    void drawTwoThatOverlap() {
        model.drawAt(LEFT);
        model.drawAt(RIGHT);
    }

    @Test
    void onlyAnEmptyPlaceGetsACircle() {
        model.drawAt(LEFT.add(5, 5));
        assertThat(model.discs.get()).extracting(Circles.Disc::centre).containsExactly(LEFT, RIGHT);
    }

    @Test
    void theNearestCircleThatHoldsThePointerIsSelected() {
        assertThat(selectedAt(119)).contains(LEFT);
        assertThat(selectedAt(121)).contains(RIGHT);
        assertThat(selectedAt(170)).isEmpty();
    }

    @Test
    void anAdjustmentHoldsItsCircleAndIsOneStep() {
        Circles.Disc disc = model.discs.get().get(0);
        try (var dialog = Scope.of(() -> model.beginAdjusting(disc))) {
            disc.diameter().set(10);
            disc.diameter().set(20);
            assertThat(selectedAt(140)).contains(LEFT);
        }
        assertThat(selectedAt(140)).contains(RIGHT);
        model.history.undo();
        assertThat(disc.diameter().get()).isEqualTo(Circles.DIAMETER);
        assertThat(model.discs.get()).hasSize(2);
        model.history.redo();
        assertThat(disc.diameter().get()).isEqualTo(20);
    }

    @Test
    void eachCircleIsOneStepAndANewOneEndsRedo() {
        model.history.undo();
        model.history.undo();
        assertThat(model.discs.get()).isEmpty();
        assertThat(model.history.canUndo().get()).isFalse();
        assertThat(model.history.canRedo().get()).isTrue();
        model.drawAt(RIGHT);
        assertThat(model.history.canRedo().get()).isFalse();
    }

    private Optional<Point2D> selectedAt(double x) {
        model.pointer.set(Optional.of(new Point2D(x, 100)));
        return model.selected.get().map(Circles.Disc::centre);
    }
}
