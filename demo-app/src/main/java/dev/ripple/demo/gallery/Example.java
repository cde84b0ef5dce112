package dev.ripple.demo.gallery;

import java.util.List;
import java.util.Locale;

/** The gallery's table of contents. It knows no JavaFX, so that the command line can list it with no display. */
public enum Example {
    COUNTER("Counter", "A Var, and a label that follows it.", "Counter CounterView"),
    TEMPERATURE(
            "Temperature converter",
            "Type in either field. Text that is no number leaves the other alone.",
            "Temperature TemperatureView"),
    FLIGHT("Flight booker", "A form whose fields check themselves and each other.", "Flight FlightView"),
    TIMER("Timer", "Move the slider while it runs. Once it is full, it asks for no more frames.", "Timer TimerView"),
    CRUD("CRUD", "A filtered view of a list, whose selection survives edits.", "Crud CrudView"),
    CIRCLES("Circle drawer", "Click to draw a circle, and right-click one to resize it.", "Circles CirclesView"),
    SPRING(
            "Spring",
            "Move the pointer over the canvas. The ball keeps its speed when its target moves on.",
            "Chaser SpringView"),
    SAVINGS(
            "Long calculation",
            "Drag the slider: 60,000 simulations run between the ball's frames. Then try it without slices.",
            "Savings SavingsView"),
    SEARCH(
            "Search",
            "Finds Unicode symbols, slowly on purpose. It waits for a pause, and drops an overtaken search.",
            "Search SearchView"),
    TABLE(
            "Live table",
            "100,000 rows, filtered and sorted, with 10,000 updates a second from a Flow.Publisher.",
            "Market MarketView RandomTicks"),
    TRACKER(
            "Issue tracker",
            "50,000 issues that others change as you edit them. Undo takes back only what you did.",
            "tracker/Tracker tracker/TrackerView");

    final String title;
    final String summary;
    private final String classes;

    Example(String title, String summary, String classes) {
        this.title = title;
        this.summary = summary;
        this.classes = classes;
    }

    /** Returns the names of the example's own classes, and of the one that all views share. */
    List<String> classNames() {
        return List.of((classes + " Controls").split(" "));
    }

    /** Returns the name that the command line and the style sheet use. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
