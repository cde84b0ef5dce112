package dev.ripple.inspector;

import java.util.List;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.QuadCurveTo;

/** One edge of a diagram: a line with rounded bends and an arrowhead. */
final class LinkView extends Group {
    private static final double BEND = 14;

    /** What a link is doing at a moment of the replay. */
    enum State {
        ABSENT,
        PRESENT,
        CARRYING,
        GAINED,
        LOST,
        LOOP
    }

    LinkView(List<Point2D> route) {
        getStyleClass().add("link");
        var line = new Path(new MoveTo(route.get(0).getX(), route.get(0).getY()));
        for (int bend = 1; bend < route.size() - 1; bend++) {
            Point2D corner = route.get(bend);
            Point2D in = towards(corner, route.get(bend - 1), BEND);
            Point2D out = towards(corner, route.get(bend + 1), BEND);
            line.getElements().add(new LineTo(in.getX(), in.getY()));
            line.getElements().add(new QuadCurveTo(corner.getX(), corner.getY(), out.getX(), out.getY()));
        }
        Point2D tip = route.get(route.size() - 1);
        Point2D before = route.get(route.size() - 2);
        Point2D neck = towards(tip, before, 5);
        line.getElements().add(new LineTo(neck.getX(), neck.getY()));
        line.getStyleClass().add("line");
        getChildren().addAll(line, GraphView.arrowhead(before, tip));
    }

    private static Point2D towards(Point2D from, Point2D to, double distance) {
        return from.interpolate(to, Math.min(0.5, distance / from.distance(to)));
    }

    void paint(State state) {
        setVisible(state != State.ABSENT);
        for (State each : State.values()) {
            pseudoClassStateChanged(PseudoClass.getPseudoClass(each.name().toLowerCase(Locale.ROOT)), each == state);
        }
    }
}
