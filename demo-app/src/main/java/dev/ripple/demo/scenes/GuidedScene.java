package dev.ripple.demo.scenes;

import dev.ripple.inspector.Palette;
import dev.ripple.inspector.VisualizerPane;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The guided scenes, with what each says of itself. */
public enum GuidedScene {
    /** A diamond, beside the same diamond in plain JavaFX. */
    DIAMOND(
            "A diamond",
            "Two paths lead from n to sum, which should always be 5 × n. Ripple marks both paths before it runs anything. "
                    + "A JavaFX change listener reads sum once one path is done, and sees a value that was never true.",
            "twice = 2 * n    thrice = 3 * n    sum = twice + thrice",
            Scripts::diamond),
    /** A formula whose inputs depend on a condition. */
    BRANCH(
            "A switching branch",
            "A formula depends on just what it read in its last run. When the condition flips, one edge goes and another "
                    + "comes. A change on the branch that is not taken runs nothing.",
            "price = member ? reduced : full",
            Scripts::branch),
    /** A change that stops at an equal value. */
    CUT_OFF(
            "A cut-off",
            "The temperature changes, but it is still not freezing. An equal result stops the wave: the advice is "
                    + "checked, found unchanged, and never runs.",
            "freezing = degrees <= 0\nadvice   = freezing ? \"grit\" : \"relax\"\nreport   = degrees + \"°, \" + advice",
            Scripts::cutOff),
    /** Two writes that travel as one change. */
    BATCH(
            "A batch",
            "In a batch, both writes land before anything runs, so the area is computed once. Written one by one they make "
                    + "two waves, and the effect sees the area between them.",
            "area = width * height",
            Scripts::batch),
    /** A cycle that is closed and broken again. */
    CYCLE(
            "A cycle that heals",
            "Once a is given a formula that reads c, every member of the loop fails with the whole path. A reader outside the loop can recover. "
                    + "Break the loop, and all of them heal.",
            "a = 1, or c + 1\nb = a * 2\nc = b + 1",
            Scripts::cycle),
    /** Reads within reads. */
    STACK(
            "The caller stack",
            "Each year reads the rate, and then the year before, which is stale too and so runs inside that read. The body "
                    + "on top of the caller stack is the one that a read is credited to. Watch the stack grow and shrink.",
            "year n = (100 + rate) * year n-1 / 100",
            Scripts::stack);

    private final String title;
    private final String story;
    private final String formulas;

    @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
    private final Consumer<Script> author;

    GuidedScene(String title, String story, String formulas, Consumer<Script> author) {
        this.title = title;
        this.story = story;
        this.formulas = formulas;
        this.author = author;
    }

    /** Returns the scene's name for a menu. */
    public String title() {
        return title;
    }

    /**
     * Builds the scene's graph, shows it in a pane that is showing, and makes the first change. Returns the scene's
     * text and buttons. Its effects belong to the current scope.
     */
    public Region playIn(VisualizerPane pane) {
        var script = new Script();
        author.accept(script);
        var view = new VBox(
                text(title, "title"),
                text(story, "story"),
                text(formulas, "formulas"),
                script.controls(),
                script.results());
        view.getStyleClass().add("scene-view");
        view.getStylesheets()
                .add(Objects.requireNonNull(GuidedScene.class.getResource("scenes.css"))
                        .toExternalForm());
        Palette.applyTo(view);
        view.setMinSize(0, 0);
        script.start(pane);
        return view;
    }

    private static Label text(String text, String styleClass) {
        var label = new Label(text);
        label.getStyleClass().add(styleClass);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }
}
