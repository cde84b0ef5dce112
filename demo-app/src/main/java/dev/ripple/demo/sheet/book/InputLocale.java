package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.value.DateOrder;

/** How the numbers and dates that a user types are meant. A CSV file's workbook takes this from the file. */
public record InputLocale(boolean decimalComma, DateOrder dateOrder) {
    /** A decimal point, and the month first. */
    public static final InputLocale ENGLISH = new InputLocale(false, DateOrder.MONTH_FIRST);
}
