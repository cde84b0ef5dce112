package dev.ripple.inspector;

import dev.ripple.inspector.Diagram.Link;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import javafx.animation.FadeTransition;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Rotate;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Draws a {@link Diagram}, which ELK lays out off the JavaFX thread. Dragging pans it and the wheel zooms it. */
public final class GraphView extends Pane {
    static final Duration MOVE = Duration.millis(250);

    private static final Executor LAYOUTS = Executors.newSingleThreadExecutor(task -> {
        var thread = new Thread(task, "graph layout");
        thread.setDaemon(true);
        return thread;
    });

    private final Group linkLayer = new Group();
    private final Group boxLayer = new Group();
    private final Map<Object, BoxView> boxes = new HashMap<>();
    private final Map<Link, LinkView> links = new HashMap<>();
    private final FadeTransition linksAppear = new FadeTransition(MOVE.multiply(1.5), linkLayer);
    private final Camera camera;
    private final Runnable onDrawn;
    private final Consumer<Object> onPicked;
    private Diagram wanted = new Diagram(List.of(), Set.of());
    private Placement placement = Placement.EMPTY;
    private boolean layingOut;
    private @Nullable Object selected;

    /** Takes what to do once a diagram's boxes are there to be painted, and with the id of a box that is clicked. */
    public GraphView(Runnable onDrawn, Consumer<Object> onPicked) {
        this.onDrawn = onDrawn;
        this.onPicked = onPicked;
        getStyleClass().add("graph");
        var content = new Group(linkLayer, boxLayer);
        content.setManaged(false);
        getChildren().add(content);
        camera = new Camera(this, content);
        var clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        layoutBoundsProperty().addListener((bounds, old, now) -> {
            if (!wanted.boxes().isEmpty() && !placement.serves(wanted, room())) {
                draw(wanted);
            }
        });
        linksAppear.setFromValue(0.3);
        linksAppear.setToValue(1);
    }

    /** Returns an arrowhead at {@code tip} that points away from {@code from}, with the style class {@code head}. */
    public static Node arrowhead(Point2D from, Point2D tip) {
        var head = new Polygon(0, 0, -8, -3.5, -8, 3.5);
        head.getStyleClass().add("head");
        head.setLayoutX(tip.getX());
        head.setLayoutY(tip.getY());
        head.getTransforms()
                .add(new Rotate(Math.toDegrees(Math.atan2(tip.getY() - from.getY(), tip.getX() - from.getX()))));
        return head;
    }

    /** Draws a diagram once it is laid out. Of those that are given meanwhile, only the last is laid out next. */
    public void draw(Diagram diagram) {
        wanted = diagram;
        if (layingOut) {
            return;
        }
        if (placement.serves(diagram, room())) {
            arrange(diagram);
            return;
        }
        layingOut = true;
        Placement old = placement;
        Dimension2D room = room();
        LAYOUTS.execute(() -> layOut(diagram, old, room));
    }

    private Dimension2D room() {
        return getWidth() > 0 && getHeight() > 0 ? new Dimension2D(getWidth(), getHeight()) : new Dimension2D(600, 480);
    }

    private void layOut(Diagram diagram, Placement old, Dimension2D room) {
        try {
            Placement next = old.next(diagram, room);
            Platform.runLater(() -> adopt(diagram, next));
        } catch (RuntimeException failure) {
            Platform.runLater(() -> layingOut = false);
            throw failure;
        }
    }

    private void adopt(Diagram diagram, Placement next) {
        layingOut = false;
        placement = next;
        links.clear();
        linkLayer.getChildren().clear();
        next.routes().forEach((link, route) -> links.put(link, new LinkView(route)));
        linkLayer.getChildren().addAll(links.values());
        linksAppear.play(); // One that is under way goes on, or a graph that keeps growing would never show its links.
        arrange(diagram);
        follow();
        if (!wanted.equals(diagram) || !next.room().equals(room())) {
            draw(wanted);
        }
    }

    private void arrange(Diagram diagram) {
        boxes.keySet().retainAll(placement.boxes().keySet());
        boxLayer.getChildren().retainAll(boxes.values());
        for (Diagram.Box box : diagram.boxes()) {
            BoxView view = boxes.computeIfAbsent(box.id(), this::newBox);
            view.place(box, Objects.requireNonNull(placement.boxes().get(box.id())));
            view.mark("selected", box.id().equals(selected));
        }
        onDrawn.run();
    }

    private BoxView newBox(Object id) {
        var view = new BoxView();
        view.setOnMouseClicked(event -> {
            if (event.isStillSincePress()) {
                onPicked.accept(id);
            }
        });
        boxLayer.getChildren().add(view);
        return view;
    }

    /** Gives each box the look and the value that go with its id. */
    public void paintBoxes(Function<Object, Look> looks, Function<Object, String> values) {
        boxes.forEach((id, box) -> box.paint(looks.apply(id), values.apply(id)));
    }

    void paintProgress(ToDoubleFunction<Cluster> fractions) {
        boxes.forEach(
                (id, box) -> box.showProgress(id instanceof Cluster cluster ? fractions.applyAsDouble(cluster) : 0));
    }

    /** Fades the boxes that fail a test, and their links. */
    void fadeAllBut(Predicate<Object> kept) {
        mark("faded", kept.negate());
        links.forEach((link, view) -> view.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("faded"), !kept.test(link.from()) || !kept.test(link.to())));
    }

    void paintLinks(Function<Link, LinkView.State> states) {
        links.forEach((link, view) -> view.paint(states.apply(link)));
    }

    void mark(String state, Predicate<Object> holds) {
        boxes.forEach((id, box) -> box.mark(state, holds.test(id)));
    }

    void select(@Nullable Object id) {
        selected = id;
        mark("selected", each -> each.equals(id));
        follow();
    }

    private void follow() {
        camera.follow(
                new Rectangle2D(0, 0, placement.width(), placement.height()),
                selected == null ? null : placement.boxes().get(selected));
    }

    boolean isLayingOut() {
        return layingOut;
    }

    Camera camera() {
        return camera;
    }
}
