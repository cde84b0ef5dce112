package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.value.NumberFormat;
import java.util.List;
import java.util.Objects;

/**
 * All that one sheet holds.
 *
 * @param id stays when the sheet is renamed or moved. The sheets of a file have their index in it.
 * @param shifts are the insertions and deletions since the file was opened, for what is in the file but not here
 */
public record SheetData(
        int id, String name, Grid<Content> contents, Grid<Style> styles, SheetLayout layout, List<Shift> shifts) {
    /** Returns an empty sheet. */
    public static SheetData empty(int id, String name) {
        return new SheetData(id, name, Grid.empty(), Grid.empty(), SheetLayout.PLAIN, List.of());
    }

    /** Returns what was put into a cell. */
    public Content content(Address address) {
        return Objects.requireNonNullElse(contents.get(address), Content.Constant.EMPTY);
    }

    /** Returns the style of a cell, or else that of its row or its column. */
    public Style style(Address address) {
        Style own = styles.get(address);
        return own != null ? own : layout.style(address.row(), address.column());
    }

    /** Returns the format that a cell has been given, or else that which its content implies. */
    public NumberFormat format(Address address) {
        NumberFormat given = style(address).format();
        if (given.equals(Style.INSISTED_GENERAL)) {
            return NumberFormat.GENERAL;
        }
        return given.equals(NumberFormat.GENERAL) ? content(address).impliedFormat() : given;
    }

    /** As {@link #format(Address)}, for a cell that the formula in {@code source} may spill into, and then lends its implied format. */
    public NumberFormat format(Address address, Address source) {
        return contents.get(address) == null && style(address).format().equals(NumberFormat.GENERAL)
                ? content(source).impliedFormat()
                : format(address);
    }

    /** Returns this sheet with another layout. */
    public SheetData with(SheetLayout next) {
        return new SheetData(id, name, contents, styles, next, shifts);
    }

    SheetData with(Grid<Content> nextContents, Grid<Style> nextStyles) {
        return new SheetData(id, name, nextContents, nextStyles, layout, shifts);
    }

    SheetData named(String next) {
        return new SheetData(id, next, contents, styles, layout, shifts);
    }
}
