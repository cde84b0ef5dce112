/** Immutable lists, maps and sets whose versions share their structure, and the differences between versions. */
@NullMarked
package dev.ripple.signals.collections.persistent;

import org.jspecify.annotations.NullMarked;
