package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Range;

/**
 * A line chart that the user has made of a range.
 *
 * @param part names the chart's part in the file that was opened, and is empty for a chart made since
 */
public record ChartData(Range range, String part) {}
