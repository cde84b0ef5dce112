/** Background work and streams. */
@NullMarked
package dev.ripple.signals.async;

import org.jspecify.annotations.NullMarked;
