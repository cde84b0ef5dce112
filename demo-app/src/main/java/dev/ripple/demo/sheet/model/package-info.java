/** Workbooks, sheets and cells, as signals. */
@NullMarked
package dev.ripple.demo.sheet.model;

import org.jspecify.annotations.NullMarked;
