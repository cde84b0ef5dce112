/** Answers "why did this update?": traces of what the graph did, costs, live effects and pictures. */
@NullMarked
package dev.ripple.signals.inspect;

import org.jspecify.annotations.NullMarked;
