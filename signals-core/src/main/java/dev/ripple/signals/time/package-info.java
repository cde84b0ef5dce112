/** Signals that follow a scheduler's time. */
@NullMarked
package dev.ripple.signals.time;

import org.jspecify.annotations.NullMarked;
