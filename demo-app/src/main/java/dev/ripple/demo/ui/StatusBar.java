package dev.ripple.demo.ui;

import atlantafx.base.theme.Styles;
import dev.ripple.demo.sheet.model.Activity;
import dev.ripple.demo.ui.grid.GridView;
import dev.ripple.demo.ui.state.FileActions;
import dev.ripple.demo.ui.state.Status;
import dev.ripple.demo.ui.state.WorkbookSession;
import dev.ripple.fx.Fx;
import dev.ripple.fx.input.Commands;
import dev.ripple.signals.LongSignal;
import dev.ripple.signals.Signal;
import dev.ripple.signals.async.Command;
import dev.ripple.signals.time.Time;
import java.time.Duration;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Explains the formula under the mouse or else the active cell's, and shows totals, news and the work on a file. */
final class StatusBar extends HBox {
    /** A calculation shows once it has taken this long, and its count is renewed as often. */
    private static final Duration NOTICEABLE = Duration.ofMillis(200);

    StatusBar(WorkbookSession session, GridView grid, FileActions files, BooleanSupplier sheetShows) {
        getStyleClass().add("status-bar");
        Status status = session.status();
        Label detail = label(
                "detail",
                sheetShows,
                () -> grid.hovered()
                        .map(status::explain)
                        .filter(text -> !text.isEmpty())
                        .orElseGet(() -> status.explain(session.viewState().active())));
        // It takes only the room that the others leave.
        detail.setPrefWidth(0);
        detail.setMaxWidth(Double.MAX_VALUE);
        setHgrow(detail, Priority.ALWAYS);
        Label totals = label("totals", sheetShows, status.totals()::get);
        Fx.bindPseudoClass(totals, "waiting", status.totals().pending()::getAsBoolean);
        totals.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(detail, totals, label("news", sheetShows, status::news));
        Signal<Boolean> waiting = session.calculation().waiting();
        Signal<Boolean> longEnough = Time.debounce(waiting, NOTICEABLE);
        Fx.bindChild(
                this,
                () -> longEnough.get() && waiting.get(),
                () -> calculating(session.viewState().workbook().activity()));
        Fx.bindChild(this, files.work().running()::getAsBoolean, () -> progress(files));
    }

    private static Label label(String id, BooleanSupplier wanted, Supplier<String> text) {
        var label = new Label();
        label.setId(id);
        Fx.bind(label.textProperty(), () -> wanted.getAsBoolean() ? text.get() : "");
        return label;
    }

    private static Node calculating(Activity activity) {
        var count = new Label();
        LongSignal ticks = Time.interval(NOTICEABLE);
        Fx.bind(count.textProperty(), () -> {
            ticks.getAsLong();
            return String.format(Locale.ROOT, "Calculating. Formulas so far: %,d", activity.formulasRun());
        });
        var bar = new ProgressBar();
        bar.getStyleClass().add(Styles.SMALL);
        var box = new HBox(count, bar);
        box.setId("calculating");
        box.setMinWidth(USE_PREF_SIZE);
        return box;
    }

    private static Node progress(FileActions files) {
        var title = new Label();
        Fx.bind(title.textProperty(), files::title);
        var bar = new ProgressBar();
        bar.getStyleClass().add(Styles.SMALL);
        Fx.bindDouble(bar.progressProperty(), files.work().progress()::getAsDouble);
        var cancel = new Button("Cancel");
        cancel.setId("cancel-job");
        cancel.getStyleClass().addAll(Styles.FLAT, Styles.ACCENT);
        cancel.setFocusTraversable(false);
        Commands.bind(
                cancel,
                Command.of(files.work()::cancel)
                        .enabledWhen(() -> !files.work().cancelling().getAsBoolean()));
        var box = new HBox(title, bar, cancel);
        box.setId("job");
        box.setMinWidth(USE_PREF_SIZE);
        return box;
    }
}
