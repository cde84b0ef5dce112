package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import java.util.ArrayList;
import java.util.List;

/** A filled cell. */
public record Entry(Address address, Content content) {
    /** Returns the filled cells of a range, row by row. */
    public static List<Entry> in(Sheet sheet, Range range) {
        var all = new ArrayList<Entry>();
        sheet.page()
                .contents()
                .forEach(range, (row, column, content) -> all.add(new Entry(new Address(row, column), content)));
        return all;
    }
}
