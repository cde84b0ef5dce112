package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.Shift;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Adds, renames, moves and removes sheets. Each method returns the changed book, or throws and says why not. */
public final class SheetOperations {
    private static final Pattern WELL_FORMED = Pattern.compile("(?!')[^:\\\\/?*\\[\\]\\p{Cntrl}]{1,31}(?<!')");

    private SheetOperations() {}

    /** Adds an empty sheet at the end. */
    public static WorkbookData add(WorkbookData book, String name) {
        requireFree(book, name, -1);
        var allSheets = new ArrayList<>(book.sheets());
        allSheets.add(SheetData.empty(book.nextId(), name)
                .with(like(book.sheets().get(0).layout())));
        return book.withSheets(allSheets);
    }

    /** A new sheet has the usual font and sizes of the others. */
    private static SheetLayout like(SheetLayout other) {
        return SheetLayout.PLAIN
                .with(Shift.Axis.COLUMNS, LineSettings.of(other.columns().usualSize()))
                .with(Shift.Axis.ROWS, LineSettings.of(other.rows().usualSize()))
                .with(new SheetDisplay(other.display().usualStyle(), Address.A1, true, false));
    }

    /** Renames a sheet, in all formulas too. */
    public static WorkbookData rename(WorkbookData book, int id, String name) {
        requireFree(book, name, id);
        SheetData sheet = book.sheet(id);
        UnaryOperator<String> renamed = old -> old.equalsIgnoreCase(sheet.name()) ? name : old;
        return new Rewriter()
                .renameSheets(
                        book.with(sheet.named(name)),
                        sheets -> new Sheets(renamed.apply(sheets.first()), renamed.apply(sheets.last())));
    }

    /** Moves a sheet so that it has this index. */
    public static WorkbookData move(WorkbookData book, int id, int index) {
        var allSheets = new ArrayList<>(book.sheets());
        allSheets.remove(book.sheet(id));
        allSheets.add(Math.max(0, Math.min(allSheets.size(), index)), book.sheet(id));
        return book.withSheets(allSheets);
    }

    /** Removes a sheet and its names. References to it are lost, and runs of sheets that end at it get shorter. */
    public static WorkbookData remove(WorkbookData book, int id) {
        SheetData removed = book.sheet(id);
        List<SheetData> rest = without(book.sheets(), id);
        if (rest.stream().allMatch(sheet -> sheet.layout().hidden())) {
            throw new IllegalArgumentException(
                    "A workbook needs a visible sheet. Add another before removing this one.");
        }
        WorkbookData smaller = book.withSheets(rest).with(book.names().map(name -> name.scope() == id ? null : name));
        return new Rewriter().renameSheets(smaller, sheets -> {
            if (!sheets.first().equalsIgnoreCase(removed.name())
                    && !sheets.last().equalsIgnoreCase(removed.name())) {
                return sheets;
            }
            List<SheetData> run = without(book.sheets(sheets), id);
            return run.isEmpty()
                    ? null
                    : new Sheets(run.get(0).name(), run.get(run.size() - 1).name());
        });
    }

    private static List<SheetData> without(List<SheetData> allSheets, int id) {
        return allSheets.stream().filter(sheet -> sheet.id() != id).toList();
    }

    private static void requireFree(WorkbookData book, String name, int owner) {
        if (name.isBlank() || !WELL_FORMED.matcher(name).matches()) {
            throw new IllegalArgumentException("'" + name + "' cannot name a sheet. Use 1 to 31 characters, none of"
                    + " : \\ / ? * [ ], and no apostrophe at either end.");
        }
        if (book.sheet(name).filter(sheet -> sheet.id() != owner).isPresent()) {
            throw new IllegalArgumentException("There is already a sheet named '" + name + "'. Choose another name.");
        }
    }
}
