/** What a cell can be worth, and how values and text turn into each other. */
@NullMarked
package dev.ripple.demo.sheet.value;

import org.jspecify.annotations.NullMarked;
