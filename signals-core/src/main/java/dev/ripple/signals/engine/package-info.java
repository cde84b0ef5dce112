/**
 * The propagation algorithm, which knows none of the public types. The module does not export it. docs/architecture.md
 * says in which order to read it.
 */
@NullMarked
package dev.ripple.signals.engine;

import org.jspecify.annotations.NullMarked;
