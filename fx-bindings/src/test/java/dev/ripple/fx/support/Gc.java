package dev.ripple.fx.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;

public final class Gc {
    private Gc() {}

    public static void force() {
        assertCollected(new WeakReference<>(new Object()));
    }

    public static void assertCollected(WeakReference<?> reference) {
        for (int attempt = 0; attempt < 10 && !reference.refersTo(null); attempt++) {
            System.gc();
        }
        assertThat(reference.get()).as("what should have been collected").isNull();
    }
}
