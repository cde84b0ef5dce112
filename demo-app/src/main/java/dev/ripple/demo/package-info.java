/** The demo's entry point. */
@NullMarked
package dev.ripple.demo;

import org.jspecify.annotations.NullMarked;
