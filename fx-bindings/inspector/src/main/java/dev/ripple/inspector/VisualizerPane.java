package dev.ripple.inspector;

import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Scope;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * Draws the live graph around some nodes, and replays each change as a wave. It traces the JavaFX thread's graph only
 * while it is showing, and is light or dark as the theme is.
 */
public final class VisualizerPane extends BorderPane implements AutoCloseable {
    private final Playback timeline = new Playback();
    private final DrawnEdges edges = new DrawnEdges(this::subject);
    private final RefreshTimer pacer = new RefreshTimer(this::look, this::play);
    private final GraphView graph = new GraphView(this::paint, this::pickBox);
    private final Notices notices = new Notices();
    private final Details details = new Details(this::pick);
    private final SearchField search = new SearchField(this::subject, edges, this::pick);
    private final Label counter = Widgets.label("counter");
    private final PlaybackBar transport =
            new PlaybackBar(timeline, step -> Wave.concerns(step, this::isDrawn), this::onMoved);
    private final ReadOnlyObjectWrapper<Frame> frame = new ReadOnlyObjectWrapper<>(Frame.EMPTY);
    private final Scope lifetime;
    private Subject subject = new Connected(List.of());
    private Picture picture = Picture.EMPTY;
    private Consumer<NodeView> onPicked = node -> {};
    private @Nullable WaveRecorder recorder;
    private @Nullable NodeView selected;
    private List<NodeView> focus = List.of();
    private @Nullable Wave pictured;

    /** Makes an empty pane. */
    public VisualizerPane() {
        getStyleClass().add("visualizer");
        Palette.applyTo(this);
        setPrefSize(600, 640);
        setMinSize(320, 0);
        search.textProperty().addListener((text, old, now) -> graph.mark("found", search::matches));
        var tools = new HBox(
                search,
                Widgets.stretched(counter),
                Widgets.iconButton("zoom-out", "Zoom out", () -> graph.camera().zoom(0.8)),
                Widgets.iconButton("zoom-in", "Zoom in", () -> graph.camera().zoom(1.25)),
                Widgets.iconButton("fit", "Fit the graph", () -> graph.camera().fit()));
        tools.getStyleClass().add("tools");
        setTop(tools);
        setCenter(new StackPane(graph, notices));
        setBottom(new VBox(Widgets.legend(), transport, details));
        lifetime = Scope.detached(() -> Fx.whileShowing(this, () -> {
            startRecording();
            Effect.onCleanup(this::stopRecording);
        }));
    }

    /** Shows these nodes and all that is connected to them, with an empty timeline. */
    public void show(Collection<NodeView> roots) {
        showSubject(new Connected(roots));
    }

    /** Shows a part of the graph that knows its own bounds, with an empty timeline. */
    public void showSubject(Subject next) {
        subject = next;
        focus = List.of();
        select(null);

        graph.camera().fit();
        if (isTracing()) {
            stopRecording();
            startRecording();
        }
    }

    /** Selects a node, or none for null. A large graph is drawn around the selection. */
    public void select(@Nullable NodeView node) {
        selected = node;
        graph.select(node);
        pacer.lookInNextFrame();
    }

    /** Says what to do when the user, and not {@link #select}, selects a node. */
    public void setOnPicked(Consumer<NodeView> action) {
        onPicked = action;
    }

    /** Holds the moment of the replay that is on show. It is also renewed when the graph's shape may have changed. */
    public ReadOnlyObjectProperty<Frame> frameProperty() {
        return frame.getReadOnlyProperty();
    }

    /** Tells whether the pane is recording, which it is just while it shows. */
    public boolean isTracing() {
        return recorder != null;
    }

    /** Stops tracing for good, and lets go of the nodes. */
    @Override
    public void close() {
        lifetime.close();
        show(List.of());
    }

    private void startRecording() {
        recorder = new WaveRecorder(subject, this::isDrawn, pacer::lookSoon);
        recorder.trace().favour(node -> picture.follows(node));
        subject.refresh(List.of());
        picture = Picture.of(subject, edges, List.of(), Stream.empty());
        pacer.lookInNextFrame();
    }

    private void stopRecording() {
        Objects.requireNonNull(recorder).close();
        recorder = null;
        timeline.clear();
        edges.forget();
        pictured = null;
        picture = Picture.EMPTY;
        graph.draw(picture.diagram(Stream.empty()));
    }

    private Subject subject() {
        return subject;
    }

    private boolean isDrawn(NodeView node) {
        return picture.shows(node);
    }

    private void pickBox(Object id) {
        pick(id instanceof Picture.Fold fold ? fold.owner() : (NodeView) id);
    }

    private void pick(NodeView node) {
        select(node);
        onPicked.accept(node);
    }

    /** Catches up with the real graph. */
    private void look() {
        WaveRecorder recording = recorder;
        if (recording == null) {
            return;
        }
        subject.refresh(Stream.ofNullable(selected).toList());
        if (recording.drainTo(timeline)) {
            edges.forget();
        }
        pictured = timeline.wave().orElse(null);
        List<NodeView> wanted = Stream.concat(
                        Stream.ofNullable(selected), timeline.wave().stream().flatMap(wave -> wave.origins().stream()))
                .toList();
        // With nothing selected, a large graph stays where it was.
        focus = wanted.isEmpty() ? focus : wanted;
        // An input that was lost stays in the picture for as long as the timeline can show it being read.
        picture = Picture.of(subject, edges, focus, rewired().map(link -> (NodeView) link.from()));
        graph.draw(picture.diagram(rewired()));
        details.show(selected, subject, edges, recording.trace());
        counter.setText(timeline.wave().map(Wave::tally).orElse(""));
    }

    private Stream<Diagram.Link> rewired() {
        return timeline.waves().stream().flatMap(wave -> wave.rewired().stream());
    }

    private boolean play(double seconds) {
        if (!graph.isLayingOut() && timeline.advance(seconds)) {
            onMoved();
        }
        return timeline.isPlaying();
    }

    private void onMoved() {
        paint();
        pacer.start();
        if (!Objects.equals(timeline.wave().orElse(null), pictured)) {
            pacer.lookInNextFrame();
        }
    }

    private void paint() {
        Frame now = timeline.frame(picture);
        graph.paintBoxes(now::look, now::value);
        graph.paintLinks(now::state);
        graph.mark("found", search::matches);
        notices.show(now);
        transport.update();
        frame.set(now);
    }
}
