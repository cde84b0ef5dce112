package dev.ripple.fx.internal.imports;

import dev.ripple.signals.Signal;
import org.jspecify.annotations.Nullable;

/** An observable that may only present a signal. Importing it then gives that signal back. */
public interface SignalBacked {
    /** Returns the signal, or null if there is none. */
    @Nullable Signal<?> backingSignal();
}
