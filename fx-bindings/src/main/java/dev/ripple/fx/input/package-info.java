/** The mouse, the keyboard, the focus and JavaFX events as signals. Handlers are attached only while observed. */
@NullMarked
package dev.ripple.fx.input;

import org.jspecify.annotations.NullMarked;
