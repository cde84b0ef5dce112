/** A workbook as the visualiser draws it: cells under their headings, ranges, and filled columns. */
@NullMarked
package dev.ripple.demo.ui.graph;

import org.jspecify.annotations.NullMarked;
