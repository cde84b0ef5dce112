package dev.ripple.inspector;

import dev.ripple.fx.Fx;
import dev.ripple.signals.Effect;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Scope;
import dev.ripple.signals.inspect.Trace;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
    private final Playback playback = new Playback();
    private final RefreshTimer refresher = new RefreshTimer(this::look, this::play);
    private final GraphView graph = new GraphView(this::paint, this::pickBox);
    private final Notices notices = new Notices();
    private final Details details = new Details(this::pick);
    private final SearchField search = new SearchField(this::edges, this::pick);
    private final Label counter = Widgets.label("counter");
    private final PlaybackBar playbackBar = new PlaybackBar(playback, this::onMoved);
    private final ReadOnlyObjectWrapper<Frame> frame = new ReadOnlyObjectWrapper<>(Frame.empty());
    private final Scope lifetime;
    private DrawnEdges edges = new DrawnEdges(new Connected(List::of));
    private Picture picture = Picture.empty();
    private boolean fadesOthers;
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
        setBottom(new VBox(notices.cycleOr(Widgets.legend()), playbackBar, details));
        lifetime = Scope.detached(() -> Fx.whileShowing(this, () -> {
            startRecording();
            Effect.onCleanup(this::stopRecording);
        }));
    }

    /** Shows these nodes and all that is connected to them, with an empty timeline. */
    public void show(Collection<NodeView> roots) {
        List<NodeView> copy = List.copyOf(roots);
        showSubject(new Connected(() -> copy));
    }

    /** Shows a part of the graph that knows its own bounds, with an empty timeline. */
    public void showSubject(Subject next) {
        edges = new DrawnEdges(next);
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
        graph.select(selectedBox());
        refresher.lookInNextFrame();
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
        recorder = new WaveRecorder(edges, () -> picture, refresher::lookSoon);
        edges.subject().refresh(List.of());
        adopt(Picture.of(edges, List.of(), Stream.empty()));
        refresher.lookInNextFrame();
    }

    private void stopRecording() {
        Objects.requireNonNull(recorder).close();
        recorder = null;
        playback.clear();
        edges.forget();
        pictured = null;
        adopt(Picture.empty());
        graph.draw(picture.diagram(Stream.empty()));
    }

    /** Fades the boxes that neither feed the selected node nor are fed by it. */
    void fadeUnrelatedBoxes() {
        fadesOthers = true;
    }

    /** Says what to do when the user clicks beside all boxes. */
    void setOnCleared(Runnable action) {
        graph.setOnMouseClicked(event -> {
            if (event.isStillSincePress() && graph.equals(event.getTarget())) {
                action.run();
            }
        });
    }

    /** Returns the trace, while the pane is recording. */
    Optional<Trace> trace() {
        return Optional.ofNullable(recorder).map(WaveRecorder::trace);
    }

    /** Catches up with a change that the trace does not show, such as a new binding. */
    void refresh() {
        refresher.lookSoon();
    }

    private DrawnEdges edges() {
        return edges;
    }

    private void adopt(Picture next) {
        picture = next;
        playback.showIn(next);
    }

    private @Nullable Object selectedBox() {
        return selected == null ? null : picture.graph().boxOf(selected);
    }

    private void pickBox(Object id) {
        picture.graph().members(id instanceof Picture.Fold fold ? fold.owner() : id).stream()
                .findFirst()
                .ifPresent(this::pick);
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
        edges.subject().refresh(Stream.ofNullable(selected).toList());
        if (recording.drainTo(playback)) {
            edges.forget();
        }
        pictured = playback.wave().orElse(null);
        List<NodeView> wanted = Stream.concat(
                        Stream.ofNullable(selected), playback.wave().stream().flatMap(wave -> wave.origins().stream()))
                .limit(fadesOthers && selected != null ? 1 : Long.MAX_VALUE)
                .toList();
        // With nothing selected, a large graph stays where it was.
        focus = wanted.isEmpty() ? focus : wanted;
        // An input that was lost stays in the picture for as long as the timeline can show it being read.
        adopt(Picture.of(edges, focus, rewired().map(link -> (NodeView) link.from())));
        graph.select(selectedBox());
        graph.draw(picture.diagram(rewired()));
        details.show(selected, edges, recording.trace());
        counter.setText(playback.wave().map(Wave::tally).orElse(""));
    }

    private Stream<Diagram.Link> rewired() {
        return playback.waves().stream().flatMap(wave -> wave.rewired().stream());
    }

    private boolean play(double seconds) {
        if (!graph.isLayingOut() && playback.advance(seconds)) {
            onMoved();
        }
        return playback.isPlaying();
    }

    private void onMoved() {
        paint();
        refresher.start();
        if (!Objects.equals(playback.wave().orElse(null), pictured)) {
            refresher.lookInNextFrame();
        }
    }

    private void paint() {
        Frame now = playback.frame();
        graph.paintBoxes(now::look, now::value);
        graph.paintProgress(cluster -> now.progressOf(cluster).fraction());
        graph.paintLinks(now::state);
        Object box = fadesOthers ? selectedBox() : null;
        graph.fadeAllBut(box == null ? any -> true : picture.lineOf(box)::contains);
        graph.mark("found", search::matches);
        notices.show(now);
        playbackBar.update();
        frame.set(now);
    }
}
