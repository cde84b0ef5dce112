package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Range;

/** A range on the sheet with a given id. */
public record SheetRange(int sheetId, Range range) {}
