package dev.ripple.demo.sheet.value;

/** What {@code 3/4/2024} means. A date that starts with a four-digit year, or names its month, reads alike in both. */
public enum DateOrder {
    /** The 4th of March, as in the United States. */
    MONTH_FIRST,
    /** The 3rd of April. Points may separate the parts too. */
    DAY_FIRST
}
