package dev.ripple.fx.support;

import static org.testfx.util.WaitForAsyncUtils.waitFor;

import com.sun.javafx.stage.WindowHelper;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Starts the toolkit, and closes the windows that a test opened. */
@ExtendWith(Uncaughts.class)
public abstract class WindowTest {
    protected final FxRobot robot = new FxRobot();

    @BeforeAll
    static void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
    }

    @BeforeEach
    void takeExceptionsBackFromTestFx() {
        WaitForAsyncUtils.clearExceptions();
        Uncaughts.install();
    }

    @AfterEach
    void closeWindows() {
        robot.release(new KeyCode[0]).release(new MouseButton[0]);
        onFx(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
    }

    /** Monocle never tells a window that it has lost the focus. */
    private static void blurIfHeadless(Window window) {
        if (Boolean.getBoolean("testfx.headless")) {
            WindowHelper.setFocused(window, false);
        }
    }

    /** Shows the nodes in a column, in a new window that has the focus. */
    protected static Stage show(Node... nodes) {
        return showAt(0, nodes);
    }

    protected static Stage showAt(double x, Node... nodes) {
        Stage stage = fromFx(() -> {
            var opened = new Stage();
            opened.setScene(new Scene(new VBox(nodes), 400, 400));
            opened.setX(x);
            opened.setY(0);
            Window.getWindows().forEach(WindowTest::blurIfHeadless);
            opened.show();
            opened.requestFocus();
            return opened;
        });
        await(stage::isFocused);
        passFrames(2);
        return stage;
    }

    protected static void onFx(Runnable task) {
        CompletableFuture.runAsync(task, Platform::runLater)
                .orTimeout(20, TimeUnit.SECONDS)
                .join();
    }

    protected static <T> T fromFx(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, Platform::runLater)
                .orTimeout(20, TimeUnit.SECONDS)
                .join();
    }

    /** Waits until a condition, which is checked on the JavaFX thread, holds. */
    protected static void await(Supplier<Boolean> condition) {
        Callable<Boolean> check = () -> fromFx(condition);
        try {
            waitFor(20, TimeUnit.SECONDS, check);
        } catch (TimeoutException timeout) {
            throw new AssertionError("The condition never held.", timeout);
        }
    }

    protected static void passFrames(int count) {
        var done = new CompletableFuture<Void>();
        onFx(() -> new AnimationTimer() {
            private int left = count;

            @Override
            public void handle(long now) {
                if (--left == 0) {
                    stop();
                    Platform.runLater(() -> done.complete(null));
                }
            }
        }.start());
        done.orTimeout(20, TimeUnit.SECONDS).join();
    }
}
