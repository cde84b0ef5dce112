package dev.ripple.demo.gallery;

import static dev.ripple.demo.gallery.Controls.button;
import static dev.ripple.demo.gallery.Controls.label;

import atlantafx.base.theme.Styles;
import dev.ripple.demo.gallery.tracker.TrackerView;
import dev.ripple.demo.shell.Theme;
import dev.ripple.fx.Fx;
import dev.ripple.fx.lists.Cells;
import dev.ripple.fx.lists.Selection;
import dev.ripple.inspector.Inspector;
import dev.ripple.inspector.VisualizerPane;
import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Loader;
import dev.ripple.signals.inspect.LiveEffects;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** A list of the examples, the one that is running, its source, and on request its graph. */
final class GalleryWindow {
    private static final double SOURCE_DIVIDER = 0.58;
    private static final double GRAPH_DIVIDER = 0.42;

    private final Stage stage;
    private final Theme theme;
    private final Var<Example> example;
    private final BooleanVar showsGraph = BooleanVar.of(false).named("shows graph");
    private final BooleanVar showsSource = BooleanVar.of(true).named("shows source");
    private final Var<List<NodeView>> roots = Var.of(List.<NodeView>of()).named("effects of the example");
    private final StackPane content = new StackPane();

    GalleryWindow(Stage stage, Example first, Theme theme) {
        this.stage = stage;
        this.theme = theme;
        example = Var.of(first).named("example");
    }

    void show() {
        var root = new BorderPane();
        root.setPrefSize(1270, 760);
        var scene = new Scene(root);
        scene.getStylesheets()
                .add(Objects.requireNonNull(GalleryWindow.class.getResource("gallery.css"))
                        .toExternalForm());
        stage.setScene(scene);
        stage.setMinWidth(860);
        stage.setMinHeight(480);
        Scope bindings = Scope.of(() -> {
            Fx.bind(stage.titleProperty(), () -> example.get().title + " - Ripple gallery");
            root.setLeft(contents());
            root.setCenter(new BorderPane(workspace(), header(), null, null, null));
            // The effect owns all that an example makes, and closes it when another is picked.
            Effect.of(() -> {
                Example picked = example.get();
                Signals.runUntracked(() -> run(picked));
            });
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> bindings.close());
        stage.show();
    }

    private void run(Example picked) {
        try (var effects = LiveEffects.start()) {
            Node view = create(picked);
            view.setId(picked.toString());
            view.getStyleClass().add("example");
            content.getChildren().setAll(view);
            roots.set(effects.list().stream().map(LiveEffects.Entry::effect).toList());
        }
    }

    private Node workspace() {
        var column = new SplitPane(content);
        column.setOrientation(Orientation.VERTICAL);
        var source = new StackPane();
        Effect.of(() -> {
            if (showsSource.get()) {
                column.getItems().add(source);
                column.setDividerPositions(SOURCE_DIVIDER);
                Effect.onCleanup(() -> column.getItems().remove(source));
                Effect.of(() -> source.getChildren().setAll(new SourceView(example.get())));
            }
        });
        var split = new SplitPane(column);
        var needsInspector = example.map(Example.TRACKER::equals);
        Effect.of(() -> {
            if (showsGraph.get()) {
                Signals.runUntracked(needsInspector.get() ? this::openInspector : () -> addGraph(split));
            }
        });
        return split;
    }

    /** A whole application leaves no room beside it, so it gets the inspector's own window. */
    private void openInspector() {
        Stage inspector = Inspector.show(stage.getScene());
        inspector.setOnCloseRequest(event -> showsGraph.set(false));
        Effect.onCleanup(inspector::close);
    }

    private void addGraph(SplitPane split) {
        var graph = new VisualizerPane();
        split.getItems().add(graph);
        split.setDividerPositions(GRAPH_DIVIDER);
        Effect.onCleanup(() -> split.getItems().remove(graph));
        Effect.onCleanup(graph::close);
        Effect.of(() -> {
            List<NodeView> shown = roots.get();
            Signals.runUntracked(() -> graph.show(shown));
        });
    }

    private static Node create(Example example) {
        return switch (example) {
            case COUNTER -> new CounterView(new Counter());
            case TEMPERATURE -> new TemperatureView(new Temperature(Locale.getDefault()));
            case FLIGHT -> new FlightView(new Flight(LocalDate.now(ZoneId.systemDefault()), Locale.getDefault()));
            case TIMER -> new TimerView(new Timer());
            case CRUD -> new CrudView(new Crud());
            case CIRCLES -> new CirclesView(new Circles());
            case SPRING -> new SpringView(new Chaser());
            case SAVINGS -> new SavingsView(new Savings(1_000, 60));
            case SEARCH -> new SearchView(new Search(UnicodeNames::find, Loader.daemonThreads()));
            case TABLE -> new MarketView(new Market(RandomTicks.start()));
            case TRACKER -> TrackerView.load();
        };
    }

    private Node contents() {
        var list = new ListView<Example>();
        list.setId("contents");
        list.getItems().addAll(Example.values());
        list.setCellFactory(Cells.listText(item -> item.title));
        // A click that clears the selection is turned down.
        Selection.bindOne(
                list,
                item -> item,
                example.field(item -> item, (old, item) -> item == null ? old : item)
                        .named("listed example"));
        return list;
    }

    private Node header() {
        var title = label(() -> example.get().title);
        title.getStyleClass().add(Styles.TITLE_3);
        var summary = label(() -> example.get().summary);
        summary.getStyleClass().add(Styles.TEXT_MUTED);
        summary.setWrapText(true);
        var texts = new VBox(title, summary);
        HBox.setHgrow(texts, Priority.ALWAYS);
        var header = new HBox(texts, toggle("source", showsSource), toggle("graph", showsGraph), theme.toggle());
        header.setId("header");
        return header;
    }

    private static Node toggle(String what, BooleanVar shown) {
        var button = button("", shown::toggle);
        Fx.bind(button.textProperty(), () -> (shown.get() ? "Hide " : "Show ") + what);
        button.getStyleClass().add(Styles.FLAT);
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }
}
