package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.TableDefinition;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.IntFunction;

/** Gathers what a file holds into a book. */
public final class WorkbookBuilder {
    private final List<SheetBuilder> sheets = new ArrayList<>();
    private final List<DefinedName> names = new ArrayList<>();

    private final List<TableDefinition> tables = new ArrayList<>();
    private boolean asDisplayed;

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

    /** Adds a table. */
    public void addTable(TableDefinition table) {
        tables.add(table);
    }

    /** Has each number rounded to the digits that its cell shows. */
    public void roundAsDisplayed() {
        asDisplayed = true;
    }

    /**
     * Returns the book.
     *
     * @param nextId is above the ids of all the file's sheets, those that were not added too
     */
    public WorkbookData build(boolean from1904, int nextId) {
        WorkbookData plain = TableOperations.followHeadings(
                book(sheets.stream().map(SheetBuilder::data).toList(), new Names(names, tables), from1904, nextId));
        var savedValues = new HashMap<Integer, Grid<Value>>();
        IntFunction<Grid<Value>> valuesOf = id -> savedValues.computeIfAbsent(
                id,
                absent -> sheets.get(plain.sheets().indexOf(plain.sheet(id))).savedValues());
        List<SheetData> kept =
                sheets.stream().map(sheet -> sheet.withKept(plain, valuesOf)).toList();
        return book(kept, plain.names(), from1904, nextId);
    }

    private WorkbookData book(List<SheetData> all, Names defined, boolean from1904, int nextId) {
        return new WorkbookData(all, defined, from1904, asDisplayed, nextId, true, InputLocale.ENGLISH, List.of());
    }
}
