/** Code that several packages share. The module does not export it. */
@NullMarked
package dev.ripple.signals.internal;

import org.jspecify.annotations.NullMarked;
