/** The command line. */
@NullMarked
package dev.ripple.demo.cli;

import org.jspecify.annotations.NullMarked;
