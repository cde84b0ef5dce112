/** Small examples. Each is a model that needs no toolkit, and a view of it. */
@NullMarked
package dev.ripple.demo.gallery;

import org.jspecify.annotations.NullMarked;
