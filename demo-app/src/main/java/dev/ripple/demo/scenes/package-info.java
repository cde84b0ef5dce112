/** Small graphs that each show one of the engine's rules in the visualiser. */
@NullMarked
package dev.ripple.demo.scenes;

import org.jspecify.annotations.NullMarked;
