package dev.ripple.demo.ui;

import atlantafx.base.theme.Styles;
import dev.ripple.demo.gallery.Example;
import dev.ripple.demo.gallery.GalleryApp;
import dev.ripple.demo.scenes.GuidedScene;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.shell.Theme;
import dev.ripple.demo.ui.graph.SheetSubject;
import dev.ripple.demo.ui.grid.GridView;
import dev.ripple.demo.ui.state.ViewState;
import dev.ripple.demo.ui.state.WorkbookSession;
import dev.ripple.fx.Fx;
import dev.ripple.inspector.VisualizerPane;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;

/** The visualiser beside its subject, which is the sheet or a guided scene. */
final class Workbench extends SplitPane {
    private static final double DIVIDER = 0.53;

    private final VisualizerPane pane = new VisualizerPane();
    private final BorderPane left = new BorderPane();
    private final Var<Boolean> paneShown = Var.of(true).named("visualiser shown");
    /** Choosing the scene that is on show starts it again. */
    private final Var<Optional<GuidedScene>> scene = Var.<Optional<GuidedScene>>of(
                    Optional.empty(), (old, next) -> old.isEmpty() && next.isEmpty())
            .named("guided scene");

    Workbench() {
        left.setMinWidth(360);
        getItems().add(left);
        Effect.onCleanup(pane::close);
        Effect.of(() -> {
            if (paneShown.get()) {
                getItems().add(pane);
                setDividerPositions(DIVIDER);
                Effect.onCleanup(() -> getItems().remove(pane));
            }
        });
    }

    /** Shows a sheet, and goes back to it after each scene, for as long as the current scope lives. */
    void showSheet(SheetView view, WorkbookSession session) {
        GridView grid = view.grid();
        scene.set(Optional.empty());
        Effect.of(() -> {
            GuidedScene playing = scene.get().orElse(null);
            if (playing != null) {
                Signals.runUntracked(() -> left.setCenter(playing.playIn(pane)));
                return;
            }
            left.setCenter(view);
            Fx.later(grid::focusUnlessEditing);
            if (paneShown.get()) {
                Signals.runUntracked(() -> connect(session, grid));
            }
        });
    }

    /** Tells whether the sheet is on show, and no scene. It is tracked. */
    boolean showsSheet() {
        return scene.get().isEmpty();
    }

    private void connect(WorkbookSession session, GridView grid) {
        ViewState viewState = session.viewState();
        var subject = new SheetSubject(viewState.workbook(), viewState::sheet, () -> cellsInView(viewState));
        pane.showSubject(subject);
        grid.follow(Fx.signal(pane.frameProperty()));
        Signal<SheetRange> active =
                Signal.computed(() -> new SheetRange(viewState.sheet().id(), Range.of(viewState.active())));
        BooleanSignal laidOut = BooleanSignal.computed(() -> viewState.rows().room() > 0);
        Effect.of(() -> {
            // An edit may give the cell a node or readers, and so may the first sight of the grid.
            laidOut.getAsBoolean();
            viewState.workbook().activity().revision();
            active.get();
            Fx.later(() -> pane.select(subject.nodeAt(viewState.active()).orElse(null)));
        });
        pane.setOnPicked(node -> viewState.workbook().placeOf(node).ifPresent(place -> {
            session.navigator().goTo(place);
            // A range's node stays selected, though the active cell has changed.
            Fx.later(() -> pane.select(node));
        }));
        Effect.onCleanup(() -> pane.setOnPicked(node -> {}));
    }

    private static Stream<Address> cellsInView(ViewState viewState) {
        List<Integer> columns = viewState.columns().inView();
        return viewState.rows().inView().stream()
                .flatMap(row -> columns.stream().map(column -> new Address(row, column)));
    }

    /** Returns the toolbar's controls for the scenes, the gallery and the pane. */
    Node controls(Theme theme) {
        var back = new Button("← Back to the sheet");
        back.getStyleClass().addAll(Styles.FLAT, Styles.ACCENT);
        back.setOnAction(event -> scene.set(Optional.empty()));
        Fx.bindBoolean(back.visibleProperty(), () -> scene.get().isPresent());
        back.managedProperty().bind(back.visibleProperty());
        var scenes = new MenuButton("Guided scenes");
        scenes.getStyleClass().add(Styles.FLAT);
        for (GuidedScene each : GuidedScene.values()) {
            var item = new MenuItem(each.title());
            item.setOnAction(event -> {
                paneShown.set(true);
                scene.set(Optional.of(each));
            });
            scenes.getItems().add(item);
        }
        var gallery = new Button("Gallery");
        gallery.getStyleClass().add(Styles.FLAT);
        gallery.setOnAction(event -> GalleryApp.show(Example.COUNTER, theme));
        var toggle = new Button();
        toggle.setId("toggle-visualizer");
        toggle.getStyleClass().add(Styles.FLAT);
        toggle.setOnAction(event -> Signals.batch(() -> {
            scene.set(Optional.empty());
            paneShown.update(shown -> !shown);
        }));
        Fx.bind(toggle.textProperty(), () -> paneShown.get() ? "Hide graph" : "Show graph");
        var controls = new HBox(2, back, scenes, gallery, toggle, theme.toggle());
        controls.setAlignment(Pos.CENTER_RIGHT);
        controls.getChildren().forEach(control -> control.setFocusTraversable(false));
        return controls;
    }
}
