/** Typed fields and forms with validation. Only {@link dev.ripple.fx.forms.FormControls} touches JavaFX. */
@NullMarked
package dev.ripple.fx.forms;

import org.jspecify.annotations.NullMarked;
