/** Undo and redo over chosen Vars and collections. */
@NullMarked
package dev.ripple.signals.history;

import org.jspecify.annotations.NullMarked;
