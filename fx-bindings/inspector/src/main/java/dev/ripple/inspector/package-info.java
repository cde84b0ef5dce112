/** Draws any signal graph and replays its changes, through the public inspection API alone. */
@NullMarked
package dev.ripple.inspector;

import org.jspecify.annotations.NullMarked;
