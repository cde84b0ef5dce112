package dev.ripple.demo.sheet;

import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.List;

/** A sheet that tests can address by text. */
public record Cells(Workbook workbook, Sheet sheet) {
    public static Cells empty() {
        return of(WorkbookData.withSheet("Test"));
    }

    public static Cells of(WorkbookData book) {
        var workbook = Workbook.of(book);
        return new Cells(workbook, workbook.sheets().get(0));
    }

    public Cells addSheet(String name) {
        return new Cells(workbook, workbook.addSheet(name));
    }

    public String input(String address) {
        return sheet.input(Address.of(address));
    }

    public Cells enter(String address, String input) {
        sheet.enter(Address.of(address), input);
        return this;
    }

    public Value value(String address) {
        return sheet.value(Address.of(address));
    }

    public String text(String address) {
        return value(address).text();
    }

    /** Returns the filled cells whose formulas the last edit ran. */
    public List<String> recomputed() {
        var filled = new ArrayList<Address>();
        sheet.data().contents().forEach(Range.ALL, (row, column, content) -> filled.add(new Address(row, column)));
        return filled.stream().filter(sheet::recomputed).map(Address::toString).toList();
    }
}
