/** Streams of discrete events, which travel through the graph in the same step as the signals beside them. */
@NullMarked
package dev.ripple.signals.events;

import org.jspecify.annotations.NullMarked;
