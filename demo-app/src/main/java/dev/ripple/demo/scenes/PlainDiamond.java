package dev.ripple.demo.scenes;

import dev.ripple.inspector.Diagram;
import dev.ripple.inspector.Diagram.Box;
import dev.ripple.inspector.Diagram.Link;
import dev.ripple.inspector.Diagram.Shape;
import dev.ripple.inspector.GraphView;
import dev.ripple.inspector.Look;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;

/** The diamond in plain JavaFX properties and listeners, drawn as it was when its listener last saw a wrong sum. */
final class PlainDiamond extends BorderPane {
    private final IntegerProperty n = new SimpleIntegerProperty(1);
    private final IntegerProperty twice = new SimpleIntegerProperty(2);
    private final IntegerProperty thrice = new SimpleIntegerProperty(3);
    private final IntegerProperty sum = new SimpleIntegerProperty();
    private final GraphView graph = new GraphView(this::paint, id -> {});
    private Map<Object, Integer> atGlitch = Map.of();

    PlainDiamond(Log log) {
        n.addListener((property, old, now) -> twice.set(2 * n.get()));
        n.addListener((property, old, now) -> thrice.set(3 * n.get()));
        sum.bind(twice.add(thrice));
        sum.addListener((property, old, now) -> report(log));
        report(log);
        var heading = new Label("Plain JavaFX, at the moment of the glitch");
        heading.getStyleClass().add("heading");
        getStyleClass().add("log");
        setTop(heading);
        setCenter(graph);
        graph.setPrefSize(0, 0);
        graph.draw(new Diagram(
                List.of(
                        box("n", Shape.INPUT),
                        box("twice", Shape.DERIVED),
                        box("thrice", Shape.DERIVED),
                        box("sum", Shape.DERIVED)),
                new LinkedHashSet<>(List.of(
                        new Link("n", "twice"),
                        new Link("n", "thrice"),
                        new Link("twice", "sum"),
                        new Link("thrice", "sum")))));
    }

    private static Box box(String name, Shape shape) {
        return new Box(name, name, "", shape, 0);
    }

    void set(int value) {
        n.set(value);
    }

    private void report(Log log) {
        boolean wrong = sum.get() != 5 * n.get();
        log.add("sum = " + sum.get() + (wrong ? "  ✕ glitch" : ""), wrong);
        if (wrong) {
            atGlitch = Map.of("n", n.get(), "twice", twice.get(), "thrice", thrice.get(), "sum", sum.get());
            paint();
        }
    }

    private void paint() {
        graph.paintBoxes(this::look, id -> Objects.toString(atGlitch.get(id), ""));
    }

    private Look look(Object id) {
        if (id.equals("n") || id.equals("sum")) {
            return id.equals("n") ? Look.WRITTEN : Look.FAILED;
        }
        int due = (id.equals("twice") ? 2 : 3) * n.get();
        return Objects.equals(atGlitch.get(id), due) ? Look.RECOMPUTED : Look.RESTING;
    }
}
