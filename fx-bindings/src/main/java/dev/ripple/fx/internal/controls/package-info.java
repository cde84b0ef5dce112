/** What each kind of control does by itself, and how to tell that from an edit. */
@NullMarked
package dev.ripple.fx.internal.controls;

import org.jspecify.annotations.NullMarked;
