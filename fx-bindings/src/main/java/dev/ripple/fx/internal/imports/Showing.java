package dev.ripple.fx.internal.imports;

import dev.ripple.fx.internal.SceneGraph;
import dev.ripple.fx.internal.WeakHost;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import java.util.Objects;
import java.util.function.BiPredicate;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.SubScene;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Works out whether a node is on screen, which JavaFX does not tell, and runs code for that long. */
public final class Showing {
    private Showing() {}

    public static BooleanSignal of(Node node) {
        return follow(WeakHost.of(node), Showing::isShowing).named("showing");
    }

    private static BooleanSignal follow(WeakHost<Node> host, BiPredicate<Node, Reader> test) {
        return BooleanSignal.polled(
                () -> {
                    Node alive = host.get();
                    return alive != null && test.test(alive, ObservableValue::getValue);
                },
                changed -> host.attach(alive -> BooleanSignal.computed(() -> test.test(alive, Showing::track))
                        .watch((was, is) -> changed.run())));
    }

    private static <T> T track(ObservableValue<T> property) {
        return Imports.of(property).get();
    }

    private static boolean isShowing(Node node, Reader reader) {
        Scene scene = reader.read(node.sceneProperty());
        if (scene == null || !isInShownWindow(node, reader)) {
            return false;
        }
        for (Node at = node; at != null; at = parentOf(at, scene, reader)) {
            if (!reader.read(at.visibleProperty())) {
                return false;
            }
        }
        return true;
    }

    private static boolean isInShownWindow(Node node, Reader reader) {
        Scene scene = reader.read(node.sceneProperty());
        Window window = scene == null ? null : reader.read(scene.windowProperty());
        return window != null && reader.read(window.showingProperty());
    }

    /** The root of a SubScene has no parent and does not tell its SubScene, so that is searched for. */
    @SuppressWarnings("ReferenceEquality")
    private static @Nullable Node parentOf(Node node, Scene scene, Reader reader) {
        Parent parent = reader.read(node.parentProperty());
        if (parent != null || node == scene.getRoot()) {
            return parent;
        }
        return SceneGraph.find(scene.getRoot(), SubScene.class).stream()
                .filter(inner -> inner.getRoot() == node)
                .findFirst()
                .orElse(null);
    }

    /** Returns a signal that is true until the node has been in a shown window, and from then on while it is in one. */
    public static BooleanSignal open(Node node) {
        WeakHost<Node> host = WeakHost.of(node);
        boolean[] wasShown = {false};
        BooleanSignal inWindow = follow(host, Showing::isInShownWindow);
        return BooleanSignal.computed(() -> {
                    wasShown[0] |= inWindow.getAsBoolean();
                    return inWindow.getAsBoolean() || !wasShown[0];
                })
                .named("open");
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
