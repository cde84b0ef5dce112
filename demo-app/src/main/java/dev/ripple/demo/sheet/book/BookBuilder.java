package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.IntFunction;

/** Gathers what a file holds into a book. */
public final class BookBuilder {
    private final List<PageBuilder> pages = new ArrayList<>();
    private final List<DefinedName> names = new ArrayList<>();

    /** Adds a sheet, with an id that no other has. */
    public PageBuilder addPage(int id, String name) {
        var page = new PageBuilder(id, name);
        pages.add(page);
        return page;
    }

    /** Defines a name for the page with the id {@code scope}, or for all. The formula starts with an equals sign. */
    public void define(String name, int scope, String formula) {
        names.add(new DefinedName(name, scope, new FormulaPool().lenient(formula, Address.A1)));
    }

    /**
     * Returns the book.
     *
     * @param nextId is above the ids of all the file's sheets, those that were not added too
     */
    public Book build(boolean from1904, int nextId) {
        var plain = new Book(pages.stream().map(PageBuilder::page).toList(), new Names(names), from1904, nextId, true);
        var savedValues = new HashMap<Integer, Grid<Value>>();
        IntFunction<Grid<Value>> valuesOf = id -> savedValues.computeIfAbsent(
                id, absent -> pages.get(plain.pages().indexOf(plain.page(id))).savedValues());
        List<Page> kept =
                pages.stream().map(page -> page.withKept(plain, valuesOf)).toList();
        return new Book(kept, plain.names(), from1904, nextId, true);
    }
}
