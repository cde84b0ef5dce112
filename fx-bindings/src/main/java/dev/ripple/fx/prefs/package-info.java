/** Vars that keep their values between runs. */
@NullMarked
package dev.ripple.fx.prefs;

import org.jspecify.annotations.NullMarked;
