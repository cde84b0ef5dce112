/** Reads JavaFX values as signals, and keeps JavaFX properties up to date. Start at {@link dev.ripple.fx.Fx}. */
@NullMarked
package dev.ripple.fx;

import org.jspecify.annotations.NullMarked;
