package dev.ripple.inspector;

import dev.ripple.signals.inspect.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The recent waves, and how far their replay has come. It only reads what was recorded, so it holds nothing up. */
final class Playback {
    static final int MOST_WAVES = 50;

    private static final double STEPS_PER_SECOND = 4;
    /** A wave of many stops plays faster, so as to end within this time at normal speed. */
    private static final double LONGEST_SECONDS = 8;

    private final List<Wave> waves = new ArrayList<>();
    private int current;
    /** How many steps of the current wave have been played. The picture shows the first stop from there on. */
    private int played;

    private Picture picture = Picture.empty();
    private @Nullable Wave stopsOf;
    private List<Integer> stops = List.of();
    private double owedSteps;
    private boolean paused;
    private double speed = 1;

    /** Says what is in sight. The replay spends no time on other steps. */
    void showIn(Picture next) {
        picture = next;
        stopsOf = null;
    }

    void clear() {
        waves.clear();
        paused = false;
        goTo(0, 0);
    }

    /**
     * Adds waves, and starts on the first of them. A stream of them, as from a mouse, cannot be played as fast as it
     * comes, so the latest is shown whole instead. A paused replay moves only from the latest wave to a single new one.
     */
    void add(List<Wave> recorded, boolean streaming) {
        List<Wave> news = new ArrayList<>();
        for (Wave wave : recorded) {
            int known = waves.stream().map(Wave::number).toList().indexOf(wave.number());
            if (known < 0) {
                news.add(wave);
                continue;
            }
            // More of the wave's work has been done. A replay goes on into that, and a stream stays at the end.
            played = known != current
                    ? played
                    : streaming && !paused ? wave.steps().size() : played;
            waves.set(known, wave);
        }
        if (news.isEmpty()) {
            return;
        }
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
        owedSteps += seconds * speed * Math.max(STEPS_PER_SECOND, stops().size() / LONGEST_SECONDS);
        boolean moved = false;
        for (; owedSteps >= 1 && isPlaying(); owedSteps--) {
            moved |= move(1);
        }
        return moved;
    }

    /** Pauses, and goes one way to the next stop. */
    void step(int direction) {
        paused = true;
        move(direction);
    }

    private boolean move(int direction) {
        int target = stop() + direction;
        if (target >= 0 && target <= stops().size()) {
            played = stepsUpTo(target);
        } else if (current + direction >= 0 && current + direction < waves.size()) {
            current += direction;
            played = direction > 0 ? 1 : steps().size();
        } else {
            return false;
        }
        return true;
    }

    private List<Integer> stops() {
        Wave wave = wave().orElse(null);
        if (wave == null) {
            return List.of();
        }
        if (!wave.equals(stopsOf)) {
            stopsOf = wave;
            stops = Stops.of(wave, picture);
        }
        return stops;
    }

    /** Returns the number of the stop that is on show, which is 0 before the first. */
    private int stop() {
        if (played == 0) {
            return 0;
        }
        int found = Collections.binarySearch(stops(), played - 1);
        return Math.min(stops().size(), found >= 0 ? found + 1 : -found);
    }

    /** The last stop takes in the steps out of sight that follow it. */
    private int stepsUpTo(int stop) {
        return stop == stops().size() ? steps().size() : stop == 0 ? 0 : stops().get(stop - 1) + 1;
    }

    /** Returns the number of waves before the current one, plus the played part of that. */
    double position() {
        return waves.isEmpty() ? 0 : current + (double) stop() / stops().size();
    }

    void seek(double position) {
        paused = true;
        if (!waves.isEmpty()) {
            goTo(Math.max(0, Math.min(waves.size(), (int) Math.ceil(position)) - 1), 0);
            played = stepsUpTo((int) Math.round(Math.min(1, position - current) * stops().size()));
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

    String place() {
        return waves.isEmpty()
                ? ""
                : String.format(
                        Locale.ROOT,
                        "Change %d of %d, step %,d of %,d",
                        current + 1,
                        waves.size(),
                        stop(),
                        stops().size());
    }

    String caption() {
        if (stop() == 0) {
            return waves.isEmpty() ? "Change something, and watch it travel." : "Before the change";
        }
        return Wording.sentence(picture.graph().edges().subject(), steps().get(stops().get(stop() - 1)));
    }

    Frame frame() {
        List<Wave> later = waves.subList(Math.min(waves.size(), current + 1), waves.size());
        return new Frame(wave().orElse(null), stepsUpTo(stop()), later, picture);
    }
}
