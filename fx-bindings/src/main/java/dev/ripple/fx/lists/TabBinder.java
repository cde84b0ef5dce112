package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.Listening;
import dev.ripple.fx.internal.Updates;
import dev.ripple.signals.Var;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Links a pane's selected tab to a key. A pane always shows some tab, and picks one itself when it has none. */
@SuppressWarnings("ReferenceEquality")
final class TabBinder<K extends @Nullable Object> extends ChoiceBinder<Tab, K> {
    private final TabPane pane;

    TabBinder(TabPane pane, Function<? super Tab, ? extends K> key, Var<K> model) {
        super(pane, pane.getTabs(), pane.getSelectionModel().selectedItemProperty(), key, model);
        this.pane = pane;
    }

    @Override
    void listen() {
        Listening.filter(pane, MouseEvent.MOUSE_PRESSED, press -> {
            if (isOnATab(press)) {
                Fx.later(this::pickShownTab);
            }
        });
    }

    private boolean isOnATab(MouseEvent press) {
        boolean inTab = false;
        Node at = press.getTarget() instanceof Node node ? node : null;
        for (; at != null && !(at instanceof TabPane); at = at.getParent()) {
            inTab |= at.getStyleClass().contains("tab");
        }
        return inTab && at == pane;
    }

    /** The user has closed the selected tab, or clicked the one that stood in for a missing key. */
    private void pickShownTab() {
        if (!isClosed() && wantedChoice() == null) {
            pick(pane.getSelectionModel().getSelectedItem());
        }
    }

    /** Outside a flush the binding would run at once, before the pane has heard of the change. */
    @Override
    void showSoon() {
        if (Updates.isApplying()) {
            super.showSoon();
        } else {
            Fx.later(super::showSoon);
        }
    }

    @Override
    void choose(@Nullable Tab choice) {
        if (choice != null) {
            pane.getSelectionModel().select(choice);
        }
    }

    @Override
    boolean isPick(@Nullable Tab before, @Nullable Tab now) {
        return now != null && choices.contains(before);
    }
}
