package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a formula that is typed the format of the dates or the money that it reads, as Excel does at that moment. */
final class InheritedFormats {
    private InheritedFormats() {}

    /** Returns a content, with the format that it inherits if it is a formula. */
    static Content of(Content content, SheetData sheet, Address home, WorkbookData book) {
        if (!(content instanceof Content.Computed computed)) {
            return content;
        }
        return computed.with(computed.program()
                .impliedFormat(part -> Inputs.cellsOf(part, sheet, home, book).stream()
                        .findFirst()
                        .map(place -> format(
                                place.sheetId() == sheet.id() ? sheet : book.sheet(place.sheetId()), place.range()))
                        .orElse(null)));
    }

    /** Returns a sheet in which some formulas are as if they had been typed in turn, and filled down over their copies. */
    static SheetData ofAll(SheetData sheet, List<Address> typed) {
        WorkbookData alone = WorkbookData.of(sheet);
        SheetData result = sheet;
        for (Address home : typed) {
            Content plain = sheet.content(home);
            Content formatted = of(plain, result, home, alone);
            if (!formatted.impliedFormat().equals(plain.impliedFormat())) {
                GridBuilder<Content> contents = result.contents().draft();
                for (int row = home.row();
                        row < Address.ROWS && plain.equals(contents.get(row, home.column()));
                        row++) {
                    contents.set(row, home.column(), formatted);
                }
                result = result.with(contents.finish(), result.styles());
            }
        }
        return result;
    }

    /** Goes by the first number or formula of a range, as a heading may come before it. Several columns may differ. */
    private static @Nullable NumberFormat format(SheetData sheet, Range range) {
        int column = range.first().column();
        int row = sheet.contents().nearest(range.first().row(), column, 1);
        if (row >= 0
                && row < range.last().row()
                && sheet.content(new Address(row, column)) instanceof Content.Constant first
                && first.value() instanceof Value.Text) {
            row = sheet.contents().nearest(row + 1, column, 1);
        }
        if (row < 0 || row > range.last().row()) {
            return Optional.of(sheet.format(range.first()))
                    .filter(given -> !given.equals(NumberFormat.GENERAL))
                    .orElse(null);
        }
        NumberFormat format = sheet.format(new Address(row, column));
        return format.equals(sheet.format(new Address(row, range.last().column()))) ? format : NumberFormat.GENERAL;
    }
}
