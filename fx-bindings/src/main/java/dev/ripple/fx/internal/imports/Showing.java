package dev.ripple.fx.internal.imports;

import dev.ripple.fx.internal.WeakHost;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Window;

/** Works out whether a node is on screen, which JavaFX does not tell, and runs code for that long. */
public final class Showing {
    private Showing() {}

    public static BooleanSignal of(Node node) {
        WeakHost<Node> host = WeakHost.of(node);
        return BooleanSignal.polled(
                        () -> {
                            Node alive = host.get();
                            return alive != null && isShowing(alive, ObservableValue::getValue);
                        },
                        changed -> host.attach(alive -> BooleanSignal.computed(() -> isShowing(alive, Showing::track))
                                .watch((was, is) -> changed.run())))
                .named("showing");
    }

    private static <T> T track(ObservableValue<T> property) {
        return Imports.of(property).get();
    }

    private static boolean isShowing(Node node, Reader reader) {
        Scene scene = reader.read(node.sceneProperty());
        Window window = scene == null ? null : reader.read(scene.windowProperty());
        if (window == null || !reader.read(window.showingProperty())) {
            return false;
        }
        for (Node at = node; at != null; at = reader.read(at.parentProperty())) {
            if (!reader.read(at.visibleProperty())) {
                return false;
            }
        }
        return true;
    }

    public static Scope during(Node node, Runnable block) {
        Objects.requireNonNull(block, "block");
        return during(of(node), () -> {
            boolean wasBound = node.visibleProperty().isBound();
            block.run();
            if (!wasBound && node.visibleProperty().isBound()) {
                throw new IllegalStateException("The visibility of " + node + " was bound inside whileShowing, so once"
                        + " hidden it would never show again. Bind it outside.");
            }
        });
    }

    public static Scope during(BooleanSignal showing, Runnable block) {
        Objects.requireNonNull(block, "block");
        return Scope.of(() -> Effect.of(() -> {
            if (showing.getAsBoolean()) {
                Signals.runUntracked(() -> Scope.of(block));
            }
        }));
    }

    private interface Reader {
        <T> T read(ObservableValue<T> property);
    }
}
