package dev.ripple.demo.gallery;

import dev.ripple.fx.motion.Motion;
import dev.ripple.fx.motion.Spring;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.Var;
import javafx.geometry.Point2D;

/** A point on a spring. It asks for frames only while it moves. */
final class Chaser {
    final Var<Point2D> target = Var.of(Point2D.ZERO).named("target");
    final DoubleSignal x =
            Motion.spring(() -> target.get().getX(), Spring.BOUNCY).named("x");
    final DoubleSignal y =
            Motion.spring(() -> target.get().getY(), Spring.BOUNCY).named("y");
}
