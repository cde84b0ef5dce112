/** Discrete events beside signals. */
@NullMarked
package dev.ripple.signals.events;

import org.jspecify.annotations.NullMarked;
