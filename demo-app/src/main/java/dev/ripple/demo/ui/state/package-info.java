/** What the window knows and does, with no toolkit: the selection, scrolling, editing, the clipboard and files. */
@NullMarked
package dev.ripple.demo.ui.state;

import org.jspecify.annotations.NullMarked;
