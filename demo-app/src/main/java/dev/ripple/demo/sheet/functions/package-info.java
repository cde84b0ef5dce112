/** What operators and functions compute. Nothing here knows of cells or signals, but {@code Checkpoints} lets the engine interrupt. */
@NullMarked
package dev.ripple.demo.sheet.functions;

import org.jspecify.annotations.NullMarked;
