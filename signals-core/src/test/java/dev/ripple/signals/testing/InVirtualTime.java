package dev.ripple.signals.testing;

import java.time.Duration;
import org.junit.jupiter.api.AfterEach;

/** The base of tests that each run in a virtual time of their own. */
public abstract class InVirtualTime {
    protected final VirtualTime time = VirtualTime.install();

    @AfterEach
    final void uninstall() {
        time.close();
    }

    protected final void pass(long millis) {
        time.advance(Duration.ofMillis(millis));
    }
}
