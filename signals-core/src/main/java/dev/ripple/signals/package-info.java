/**
 * The vocabulary and the engine: {@link dev.ripple.signals.Var} holds state, {@link dev.ripple.signals.Signal} derives
 * from it, {@link dev.ripple.signals.Effect} acts on it and {@link dev.ripple.signals.Scope} bounds its lifetime.
 */
@NullMarked
package dev.ripple.signals;

import org.jspecify.annotations.NullMarked;
