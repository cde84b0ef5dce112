package dev.ripple.demo.gallery;

import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.history.History;
import java.util.Comparator;
import java.util.Optional;
import javafx.geometry.Point2D;

/** A drawing with undo, in which the circle under the pointer is selected. */
final class Circles {
    static final double DIAMETER = 60;

    record Disc(Point2D centre, DoubleVar diameter) {
        boolean contains(Point2D point) {
            return centre.distance(point) < diameter.get() / 2;
        }
    }

    final ListVar<Disc> discs = ListVar.<Disc>empty().named("discs");
    final History history = History.of(discs);
    final Var<Optional<Point2D>> pointer = Var.of(Optional.<Point2D>empty()).named("pointer");
    final Var<Optional<Disc>> selected = Var.of(Optional.<Disc>empty()).named("selected");

    Circles() {
        followPointer();
    }

    void followPointer() {
        selected.define(() -> pointer.get().flatMap(this::discAt));
    }

    /** Keeps a disc selected wherever the pointer goes, as a value replaces the formula. */
    void hold(Disc disc) {
        selected.set(Optional.of(disc));
    }

    private Optional<Disc> discAt(Point2D point) {
        return discs.get().stream()
                .filter(disc -> disc.contains(point))
                .min(Comparator.comparingDouble(disc -> disc.centre().distance(point)));
    }

    void drawAt(Point2D point) {
        if (discAt(point).isEmpty()) {
            var disc = new Disc(point, DoubleVar.of(DIAMETER).named("diameter"));
            history.track(disc.diameter());
            discs.add(disc);
        }
    }

    /** Holds a disc, and makes one step of all changes, until the running scope closes. */
    void beginAdjusting(Disc disc) {
        hold(disc);
        Effect.onCleanup(this::followPointer);
        Effect.onCleanup(history.begin("Adjust diameter")::close);
    }
}
