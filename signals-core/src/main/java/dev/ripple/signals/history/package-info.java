/** Undo and redo. */
@NullMarked
package dev.ripple.signals.history;

import org.jspecify.annotations.NullMarked;
