package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.formula.Address;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a file has of one sheet besides that which the model holds.
 *
 * @param frame is the sheet's XML without its rows, or null for a sheet with no cells, such as a chart sheet
 * @param rows are those with a height, a style or an outline level
 * @param spills has, for each formula that spills, the index of its metadata
 */
record StoredSheet(String name, String part, @Nullable String frame, List<Row> rows, Map<Address, String> spills) {
    /**
     * A row's attributes, ready to be written.
     *
     * @param style is the index of the style for the row's new cells, or -1
     */
    record Row(int index, String attributes, int style) {}
}
