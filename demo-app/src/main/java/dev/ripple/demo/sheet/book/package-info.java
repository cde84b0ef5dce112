/** What a workbook holds, as immutable values that share what an edit leaves alone, and the edits that make new ones. */
@NullMarked
package dev.ripple.demo.sheet.book;

import org.jspecify.annotations.NullMarked;
