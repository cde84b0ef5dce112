/** The syntax of formulas and addresses. Nothing here evaluates. */
@NullMarked
package dev.ripple.demo.sheet.formula;

import org.jspecify.annotations.NullMarked;
