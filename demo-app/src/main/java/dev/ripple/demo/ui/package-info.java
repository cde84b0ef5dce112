/** The spreadsheet's window. */
@NullMarked
package dev.ripple.demo.ui;

import org.jspecify.annotations.NullMarked;
