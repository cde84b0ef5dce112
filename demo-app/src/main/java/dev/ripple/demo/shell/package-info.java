/** What the demo's windows share: the toolkit's start and end, and the theme. */
@NullMarked
package dev.ripple.demo.shell;

import org.jspecify.annotations.NullMarked;
