/**
 * Keeps the user's work on its rows while the rows of a list view, table or tree change: the selection, the focus, the
 * Shift anchor, the scroll position and the text that is being typed. {@code RowTracker} is the entry.
 */
@NullMarked
package dev.ripple.fx.internal.rows;

import org.jspecify.annotations.NullMarked;
