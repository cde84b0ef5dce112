package dev.ripple.inspector;

import dev.ripple.signals.inspect.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** The recent waves, and how far their replay has come. It only reads what was recorded, so it holds nothing up. */
final class Playback {
    static final int MOST_WAVES = 50;

    private static final double STEPS_PER_SECOND = 4;
    /** A wave of many steps plays faster, so as to end within this time at normal speed. */
    private static final double LONGEST_SECONDS = 8;

    private final List<Wave> waves = new ArrayList<>();
    private int current;
    private int played;
    private double owedSteps;
    private boolean paused;
    private double speed = 1;

    void clear() {
        waves.clear();
        paused = false;
        goTo(0, 0);
    }

    /**
     * Adds waves, and starts on the first of them. A stream of them, as from a mouse, cannot be played as fast as it
     * comes, so the latest is shown whole instead. A paused replay moves only from the latest wave to a single new one.
     */
    void add(List<Wave> news, boolean streaming) {
        List<Wave> changes = news.stream().filter(wave -> !wave.ambient()).toList();
        if (!changes.isEmpty()) {
            append(changes, streaming);
        } else if (waves.isEmpty() || (!paused && !(isPlaying() && showsChange()))) {
            // A clock neither cuts into the replay of a change, nor pushes the changes out of the timeline.
            waves.removeIf(Wave::ambient);
            append(news.subList(news.size() - 1, news.size()), streaming);
        }
    }

    private boolean showsChange() {
        return wave().filter(wave -> !wave.ambient()).isPresent();
    }

    private void append(List<Wave> news, boolean streaming) {
        boolean wasOnLatest = current >= waves.size() - 1;
        int first = waves.size();
        waves.addAll(news);
        if (streaming && !paused) {
            goTo(waves.size() - 1, Integer.MAX_VALUE);
        } else if (!paused || first == 0 || (wasOnLatest && !streaming)) {
            goTo(first, 1);
        }
        // The wave that is being looked at is never dropped.
        while (waves.size() > MOST_WAVES) {
            waves.remove(current == 0 ? 1 : 0);
            current = Math.max(0, current - 1);
        }
    }

    private void goTo(int wave, int steps) {
        current = wave;
        played = Math.min(steps, steps().size());
        owedSteps = 0;
    }

    /** Lets time pass, and tells whether a step was played. */
    boolean advance(double seconds) {
        owedSteps += seconds * speed * Math.max(STEPS_PER_SECOND, steps().size() / LONGEST_SECONDS);
        boolean moved = false;
        for (; owedSteps >= 1 && isPlaying(); owedSteps--) {
            moved |= move(1);
        }
        return moved;
    }

    /** Pauses, and goes one way to the next step that passes the test. */
    void step(int direction, Predicate<Step> test) {
        paused = true;
        boolean moved = move(direction);
        while (moved && lastPlayed().filter(test.negate()).isPresent()) {
            moved = move(direction);
        }
    }

    private boolean move(int direction) {
        int target = played + direction;
        if (target >= 0 && target <= steps().size()) {
            played = target;
        } else if (current + direction >= 0 && current + direction < waves.size()) {
            current += direction;
            played = direction > 0 ? 1 : steps().size();
        } else {
            return false;
        }
        return true;
    }

    /** Returns the number of waves before the current one, plus the played part of that. */
    double position() {
        return waves.isEmpty() ? 0 : current + (double) played / steps().size();
    }

    void seek(double position) {
        paused = true;
        if (!waves.isEmpty()) {
            int wave = Math.max(0, Math.min(waves.size(), (int) Math.ceil(position)) - 1);
            goTo(wave, (int)
                    Math.round((position - wave) * waves.get(wave).steps().size()));
        }
    }

    void replay() {
        paused = false;
        goTo(current, 0);
    }

    /** Pauses or plays. With nothing left to play, it plays the last wave again. */
    void togglePause() {
        paused = !paused;
        goTo(current, paused || isPlaying() ? played : 0);
    }

    boolean isPaused() {
        return paused;
    }

    boolean isPlaying() {
        return !paused && position() < waves.size();
    }

    void setSpeed(double speed) {
        this.speed = speed;
    }

    List<Wave> waves() {
        return waves;
    }

    Optional<Wave> wave() {
        return waves.isEmpty() ? Optional.empty() : Optional.of(waves.get(current));
    }

    private List<Step> steps() {
        return wave().map(Wave::steps).orElse(List.of());
    }

    private Optional<Step> lastPlayed() {
        return played == 0 ? Optional.empty() : Optional.of(steps().get(played - 1));
    }

    String place() {
        return waves.isEmpty()
                ? ""
                : String.format(
                        Locale.ROOT,
                        "Change %d of %d, step %,d of %,d",
                        current + 1,
                        waves.size(),
                        played,
                        steps().size());
    }

    String caption() {
        return lastPlayed()
                .map(Step::toString)
                .orElse(waves.isEmpty() ? "Change something, and watch it travel." : "Before the change");
    }

    Frame frame(Picture picture) {
        List<List<Step>> coming = new ArrayList<>();
        coming.add(steps().subList(played, steps().size()));
        waves.stream().skip(current + 1L).forEach(wave -> coming.add(wave.steps()));
        var frame = new Frame(steps().subList(0, played), coming, picture);
        if (played == steps().size() && wave().filter(Wave::truncated).isPresent()) {
            frame.forgetUnfinished();
        }
        return frame;
    }
}
