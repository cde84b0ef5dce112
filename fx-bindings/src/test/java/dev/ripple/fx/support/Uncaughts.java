package dev.ripple.fx.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Fails a test for an exception that JavaFX swallowed in a listener, unless the test takes it. */
public final class Uncaughts implements BeforeEachCallback, AfterEachCallback {
    private static final List<Throwable> SEEN = new CopyOnWriteArrayList<>();

    private Thread.UncaughtExceptionHandler before;

    public static void install() {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> SEEN.add(failure));
    }

    public static List<Throwable> take() {
        List<Throwable> taken = List.copyOf(SEEN);
        SEEN.removeAll(taken);
        return taken;
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        before = Thread.getDefaultUncaughtExceptionHandler();
        install();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Thread.setDefaultUncaughtExceptionHandler(before);
        assertThat(take()).as("uncaught exceptions").isEmpty();
    }
}
