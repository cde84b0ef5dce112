/** What the adapter's packages share. It is not exported, and may change in any release. */
@NullMarked
package dev.ripple.fx.internal;

import org.jspecify.annotations.NullMarked;
