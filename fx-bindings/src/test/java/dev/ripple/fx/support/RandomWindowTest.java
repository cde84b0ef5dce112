package dev.ripple.fx.support;

import com.sun.javafx.tk.Toolkit;
import dev.ripple.signals.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/**
 * Plays seeded {@link Script}s on real skins. After each step and a pulse, the model must equal its plain twin, the
 * script's checks must hold, and no exception may have reached the thread's handler. For a longer search, set the system
 * property {@code seeds}.
 */
public abstract class RandomWindowTest extends WindowTest {
    private static final int SEEDS = Integer.getInteger("seeds", 3);
    private static final int STEPS = 30;

    /** Takes what builds a model and a view, fills in the script, and returns the view. */
    protected static void play(Function<Script, Node> setUp) {
        var root = (VBox) show().getScene().getRoot();
        for (int seed = 0; seed < SEEDS; seed++) {
            long mixed = seed * 0x9E3779B97F4A7C15L;
            List<Script> made = new ArrayList<>();
            Scope scope = fromFx(() -> Scope.of(() -> {
                made.add(new Script(mixed));
                root.getChildren().setAll(setUp.apply(made.get(0)));
            }));
            Script script = made.get(0);
            try {
                for (int step = 0; step <= STEPS; step++) {
                    onFx(step == 0 ? () -> {} : script::step);
                    onFx(Toolkit.getToolkit()::firePulse);
                    onFx(script::verify);
                }
            } catch (CompletionException failure) {
                throw new AssertionError(
                        "Seed " + seed + " after " + script.log + ": " + failure.getCause(), failure.getCause());
            } finally {
                onFx(scope::close);
            }
        }
    }
}
