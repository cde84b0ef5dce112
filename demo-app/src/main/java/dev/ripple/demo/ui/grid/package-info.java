/** The cells on the screen, with their headers, frames, keys and mouse gestures. */
@NullMarked
package dev.ripple.demo.ui.grid;

import org.jspecify.annotations.NullMarked;
