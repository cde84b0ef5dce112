package dev.ripple.demo.ui;

import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import dev.ripple.signals.IntSignal;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Signals;
import java.util.function.IntSupplier;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollBar;

/** The rows or the columns that are in view, and their scroll bar. */
final class Axis {
    private static final int FEWEST_SCROLLABLE = 50;
    private static final double SMALLEST_THUMB = 0.06;

    private final int count;
    private final double size;
    private final IntVar first;
    private final IntVar furthest = IntVar.of(FEWEST_SCROLLABLE);
    private final IntSignal fitting;
    private final ScrollBar bar = new ScrollBar();
    private double unspentScroll;

    /** Takes how many lines the sheet has, the pixels of one and of all in view, and the last line in use. */
    Axis(Orientation orientation, int count, double size, ObservableDoubleValue room, IntSupplier lastUsed) {
        this.count = count;
        this.size = size;
        first = IntVar.of(0).named(orientation == Orientation.VERTICAL ? "top row" : "left column");
        fitting = IntSignal.computed(
                () -> Math.max(1, (int) (Fx.doubleSignal(room).getAsDouble() / size)));
        bar.setOrientation(orientation);
        Effect.of(() -> {
            bar.setMax(Math.min(lastStart(), Math.max(furthest.getAsInt(), lastUsed.getAsInt())));
            bar.setVisibleAmount(bar.getMax() * Math.max(SMALLEST_THUMB, fitting() / (bar.getMax() + fitting())));
            bar.setBlockIncrement(fitting());
            bar.setValue(first());
        });
        Fx.signal(bar.valueProperty()).watch((old, value) -> scrollTo(Math.round(value.floatValue())));
    }

    ScrollBar bar() {
        return bar;
    }

    int first() {
        return first.getAsInt();
    }

    /** Returns how many lines are wholly in view. One more may be in part. */
    int fitting() {
        return fitting.getAsInt();
    }

    double size() {
        return size;
    }

    /** Returns the line that is so many places after the first in view, or -1 past the end of the sheet. */
    int lineIn(int slot) {
        return first() + slot < count ? first() + slot : -1;
    }

    /** Returns the last line that is in view, if only in part. */
    int last() {
        return Math.min(count - 1, first() + fitting());
    }

    boolean shows(int line) {
        return line >= first() && line <= last();
    }

    double offsetOf(int line) {
        return (line - first()) * size;
    }

    int lineAt(double offset) {
        return Math.max(0, Math.min(count - 1, first() + (int) Math.floor(offset / size)));
    }

    void reveal(int line) {
        scrollTo(Math.max(Math.min(first(), line), line - fitting() + 1));
    }

    /** Scrolls by whole lines, and saves up the small steps of a touchpad. */
    void scrollBy(double pixels) {
        unspentScroll += pixels;
        int lines = (int) (unspentScroll / size);
        unspentScroll -= lines * size;
        scrollTo(first() + lines);
    }

    private void scrollTo(int line) {
        Signals.batch(() -> {
            first.set(Math.max(0, Math.min(lastStart(), line)));
            furthest.set(Math.max(furthest.peek(), first()));
        });
    }

    private int lastStart() {
        return count - fitting();
    }
}
