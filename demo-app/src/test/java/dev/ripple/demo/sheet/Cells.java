package dev.ripple.demo.sheet;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;

/** A sheet that tests can address by text. */
public record Cells(Workbook workbook, Sheet sheet) {
    public static Cells empty() {
        var workbook = new Workbook();
        return new Cells(workbook, workbook.addSheet("Test"));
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
        return sheet.entries(Range.ALL).stream()
                .map(Sheet.Entry::address)
                .filter(sheet::recomputed)
                .map(Address::toString)
                .toList();
    }
}
