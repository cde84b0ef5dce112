/** Charts that show lists. */
@NullMarked
package dev.ripple.fx.charts;

import org.jspecify.annotations.NullMarked;
