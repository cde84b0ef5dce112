/** Reads xlsx files, and saves them by patching what was read, so that all that the model lacks survives. */
@NullMarked
package dev.ripple.demo.sheet.files.xlsx;

import org.jspecify.annotations.NullMarked;
