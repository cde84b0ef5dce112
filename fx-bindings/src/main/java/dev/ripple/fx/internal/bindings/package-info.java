/** The bindings that make a property, a style or a child follow signals. */
@NullMarked
package dev.ripple.fx.internal.bindings;

import org.jspecify.annotations.NullMarked;
