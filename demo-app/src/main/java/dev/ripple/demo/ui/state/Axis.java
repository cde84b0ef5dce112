package dev.ripple.demo.ui.state;

import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;

/** The rows or the columns of a sheet as they are scrolled, by the pixel. All that it tells is tracked. */
public final class Axis {
    private final Signal<LineSizes> lines;
    private final DoubleSupplier room;
    private final IntSupplier lastUsed;
    private final DoubleVar wanted = DoubleVar.of(0);
    private final DoubleVar furthest = DoubleVar.of(0);
    private final DoubleSignal offset = DoubleSignal.computed(() -> Math.rint(within(wanted.getAsDouble())));
    private final Signal<List<Integer>> inView = Signal.computed(this::listInView);

    /** Takes the lines, the pixels that there are to show them in, and the last line that holds anything. */
    Axis(Signal<LineSizes> lines, DoubleSupplier room, IntSupplier lastUsed) {
        this.lines = lines;
        this.room = room;
        this.lastUsed = lastUsed;
    }

    /** Returns where all the lines lie. */
    public LineSizes lines() {
        return lines.get();
    }

    /** Returns how many pixels are in view. */
    public double room() {
        return room.getAsDouble();
    }

    /** Returns how many pixels are scrolled away. */
    public double offset() {
        return offset.getAsDouble();
    }

    /** Returns how far a scroll bar should reach: past what is in use, and past wherever the user has been. */
    public double reach() {
        double used = (double) lines().start(lastUsed.getAsInt() + 1) - room() / 2;
        return within(Math.max(Math.max(used, room() / 2), furthest.getAsDouble()));
    }

    /** Returns the lines that show, if only in part. There is always one. */
    public List<Integer> inView() {
        return inView.get();
    }

    /** Returns the first line in view. */
    public int first() {
        return inView().get(0);
    }

    /** Returns the last line in view. */
    public int last() {
        return inView().get(inView().size() - 1);
    }

    /** Returns where a line starts, measured from the edge of the view. */
    public double edgeOf(int line) {
        return lines().start(line) - offset();
    }

    /** Returns the line at a distance from the edge of the view. */
    public int lineAt(double distance) {
        return lines().at(offset() + distance);
    }

    /** Scrolls to a position, or as near as the sheet reaches. */
    public void scrollTo(double position) {
        furthest.set(Math.max(furthest.peek(), within(position)));
        wanted.set(within(position));
    }

    /** Scrolls to a position on another sheet, and forgets where the user has been. */
    void startAt(double position) {
        furthest.set(0);
        scrollTo(position);
    }

    /** Scrolls on. The small steps of a touchpad add up. */
    public void scrollBy(double pixels) {
        scrollTo(within(wanted.peek()) + pixels);
    }

    /** Scrolls just far enough to show a line whole, and leaves no line cut off at the start. */
    public void reveal(int line) {
        LineSizes all = lines();
        double start = (double) all.start(line);
        double least = all.start(line + 1) - room();
        if (start < offset()) {
            scrollTo(start);
        } else if (least > offset() && room() > 0) {
            scrollTo(Math.min(start, (double) all.start(all.at(least - 1) + 1)));
        }
    }

    /** Scrolls by the whole lines of one screen, and returns the line that is as far from the given one. */
    int page(int line, int direction) {
        LineSizes all = lines();
        double distance = Math.max(all.size(line), all.start(lineAt(room())) - all.start(first()));
        scrollBy(direction * distance);
        return all.at(all.start(line) + direction * distance);
    }

    private double within(double position) {
        return Math.max(0, Math.min(position, lines().start(lines().count()) - room()));
    }

    private List<Integer> listInView() {
        LineSizes all = lines();
        int last = lineAt(room() - 1);
        List<Integer> shown = new ArrayList<>(List.of(lineAt(0)));
        for (int line = shown.get(0); line < last; ) {
            line = all.next(line, 1);
            shown.add(line);
        }
        return shown;
    }
}
