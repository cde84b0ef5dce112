/** Signals as JavaFX's properties and lists. */
@NullMarked
package dev.ripple.fx.internal.exports;

import org.jspecify.annotations.NullMarked;
