package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Range;

/** A range on the page with a given id. */
public record Place(int page, Range range) {}
