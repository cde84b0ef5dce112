/** Collections that propagate their changes. */
@NullMarked
package dev.ripple.signals.collections;

import org.jspecify.annotations.NullMarked;
