/** An issue tracker: the gallery's example of a whole application. */
@NullMarked
package dev.ripple.demo.gallery.tracker;

import org.jspecify.annotations.NullMarked;
