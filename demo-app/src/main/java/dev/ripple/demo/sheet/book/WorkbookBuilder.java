package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.IntFunction;

/** Gathers what a file holds into a book. */
public final class WorkbookBuilder {
    private final List<SheetBuilder> sheets = new ArrayList<>();
    private final List<DefinedName> names = new ArrayList<>();

    /** Adds a sheet, with an id that no other has. */
    public SheetBuilder addSheet(int id, String name) {
        var sheet = new SheetBuilder(id, name);
        sheets.add(sheet);
        return sheet;
    }

    /** Defines a name for the sheet with the id {@code scope}, or for all. The formula starts with an equals sign. */
    public void define(String name, int scope, String formula) {
        names.add(new DefinedName(name, scope, new FormulaPool().lenient(formula, Address.A1)));
    }

    /**
     * Returns the book.
     *
     * @param nextId is above the ids of all the file's sheets, those that were not added too
     */
    public WorkbookData build(boolean from1904, int nextId) {
        var plain = new WorkbookData(
                sheets.stream().map(SheetBuilder::data).toList(),
                new Names(names),
                from1904,
                nextId,
                true,
                InputLocale.ENGLISH,
                List.of());
        var savedValues = new HashMap<Integer, Grid<Value>>();
        IntFunction<Grid<Value>> valuesOf = id -> savedValues.computeIfAbsent(
                id,
                absent -> sheets.get(plain.sheets().indexOf(plain.sheet(id))).savedValues());
        List<SheetData> kept =
                sheets.stream().map(sheet -> sheet.withKept(plain, valuesOf)).toList();
        return new WorkbookData(kept, plain.names(), from1904, nextId, true, InputLocale.ENGLISH, List.of());
    }
}
