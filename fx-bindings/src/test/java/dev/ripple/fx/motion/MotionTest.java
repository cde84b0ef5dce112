package dev.ripple.fx.motion;

import static dev.ripple.fx.support.Recorded.last;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ripple.fx.support.Recorded;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Var;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.animation.Interpolator;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class MotionTest {
    private static final Duration SECOND = Duration.ofSeconds(1);
    private static final Duration HALF = SECOND.dividedBy(2);

    @AutoClose
    private final VirtualTime time = VirtualTime.install();

    private final DoubleVar target = DoubleVar.of(0);

    @Test
    void allFrameTimesTickTogetherSixtyTimesASecond() {
        var one = Motion.seconds();
        var other = Motion.seconds();
        List<List<Double>> seen = Recorded.of(() -> List.of(one.get(), other.get()));
        time.advance(SECOND);
        assertThat(seen).hasSize(61).allMatch(pair -> pair.get(0).equals(pair.get(1)));
        assertThat(one.get()).isCloseTo(1, within(1e-6));
    }

    @Test
    void aTweenTakesItsDurationAndTurnsFromWhereItIs() {
        List<Double> seen = Recorded.of(Motion.tween(target, SECOND, Interpolator.LINEAR));
        time.advance(SECOND);
        target.set(100);
        assertThat(seen).containsExactly(0.0);
        time.advance(HALF);
        assertThat(last(seen)).isCloseTo(50, within(0.01));

        target.set(10);
        time.advance(HALF);
        assertThat(last(seen)).isCloseTo(30, within(0.01));
        time.advance(SECOND);
        assertThat(last(seen)).isEqualTo(10);
    }

    @Test
    void aTweenKeepsUpWithATargetThatMovesInEveryFrame() {
        DoubleSignal seconds = Motion.seconds();
        List<Double> seen = Recorded.of(Motion.tween(seconds, Duration.ofMillis(200)));
        time.advance(Duration.ofSeconds(5));
        assertThat(last(seen)).isBetween(4.7, 5.0);
    }

    @Test
    void pointsAreTweened() {
        var corner = Var.of(Point2D.ZERO);
        List<Point2D> seen = Recorded.of(Motion.tweenValue(corner, SECOND, Interpolator.LINEAR));
        corner.set(new Point2D(10, 20));
        time.advance(HALF);
        assertThat(last(seen).distance(5, 10)).isLessThan(0.01);
    }

    @Test
    void framesAreAskedForOnlyWhileMoving() {
        DoubleSignal spring = Motion.spring(target);
        Effect.of(spring::get);
        assertThat(time.pendingTimers()).isZero();
        target.set(1);
        assertThat(time.pendingTimers()).isOne();
        time.advance(Duration.ofSeconds(2));
        assertThat(spring.get()).isEqualTo(1);
        assertThat(time.pendingTimers()).isZero();
    }

    @Test
    void unobservedItIsAtItsTargetAndAsksForNoFrames() {
        DoubleSignal spring = Motion.spring(target);
        Effect observer = Effect.of(spring::get);
        target.set(1);
        observer.close();
        assertThat(time.pendingTimers()).isZero();
        target.set(2);
        assertThat(Recorded.of(spring)).containsExactly(2.0);
    }

    @Test
    void onlyABouncySpringOvershoots() {
        List<Double> smooth = Recorded.of(Motion.spring(target, Spring.SMOOTH));
        List<Double> snappy = Recorded.of(Motion.spring(target, Spring.SNAPPY));
        List<Double> bouncy = Recorded.of(Motion.spring(target, Spring.BOUNCY));
        target.set(100);
        time.advance(Duration.ofSeconds(3));
        assertThat(smooth).isSorted().endsWith(100.0);
        assertThat(snappy).isSorted().endsWith(100.0).hasSizeLessThan(smooth.size());
        assertThat(bouncy).anyMatch(value -> value > 110).endsWith(100.0);
    }

    @Test
    void aTargetThatIsNotFiniteIsJumpedToAndFrom() {
        List<Double> spring = Recorded.of(Motion.spring(target));
        List<Double> tween = Recorded.of(Motion.tween(target, SECOND));
        for (double goal : new double[] {Double.NaN, Double.POSITIVE_INFINITY, 5}) {
            target.set(goal);
            assertThat(List.of(last(spring), last(tween))).containsOnly(goal);
        }
    }

    @Test
    void motionThatCouldNeverEndIsRefused() {
        assertThatThrownBy(() -> new Spring(100, 0)).hasMessageContaining("never come to rest");
        assertThatThrownBy(() -> Motion.tween(target, SECOND.negated())).hasMessageContaining("zero or more");
    }

    @Test
    void secondsMadeOnAThreadWithNoSchedulerCountFromTheFirstRead() {
        DoubleSignal seconds = CompletableFuture.supplyAsync(Motion::seconds).join();
        time.advance(SECOND);
        List<Double> seen = Recorded.of(seconds);
        time.advance(SECOND);
        assertThat(seen).startsWith(0.0);
        assertThat(last(seen)).isCloseTo(1, within(1e-6));
    }
}
