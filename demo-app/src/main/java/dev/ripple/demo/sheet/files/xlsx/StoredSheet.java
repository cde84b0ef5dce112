package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.ChartData;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a file has of one sheet besides that which the model holds.
 *
 * @param frame is the sheet's XML without its rows, or null for a sheet with no cells, such as a chart sheet
 * @param rows has the attributes, ready to be written, of each row with a height or an outline level
 * @param charts are those that were made in this program
 */
record StoredSheet(
        String name, String part, @Nullable String frame, Map<Integer, String> rows, List<ChartData> charts) {}
