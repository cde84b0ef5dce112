/** JavaFX's observables as signals. */
@NullMarked
package dev.ripple.fx.internal.imports;

import org.jspecify.annotations.NullMarked;
