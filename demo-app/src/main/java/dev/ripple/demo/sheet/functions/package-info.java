/** What operators and functions compute. Nothing here knows of cells or signals. */
@NullMarked
package dev.ripple.demo.sheet.functions;

import org.jspecify.annotations.NullMarked;
