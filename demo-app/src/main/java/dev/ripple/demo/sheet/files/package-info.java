/** Opening and saving workbooks. */
@NullMarked
package dev.ripple.demo.sheet.files;

import org.jspecify.annotations.NullMarked;
