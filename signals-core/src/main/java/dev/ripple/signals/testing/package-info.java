/** Tests a model with no toolkit and no sleeping. */
@NullMarked
package dev.ripple.signals.testing;

import org.jspecify.annotations.NullMarked;
