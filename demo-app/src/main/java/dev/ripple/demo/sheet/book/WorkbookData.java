package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.functions.NameLookup;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that a workbook holds, apart from its formulas' results.
 *
 * @param from1904 says that dates count from 1904, as in old files from a Mac
 * @param asDisplayed says that each number is rounded to the digits that its cell shows
 * @param nextId is above the id of every sheet that the book has had, so that none is used twice
 * @param asOpened says that no cell, name or sheet has changed since the file was opened
 * @param relocations are the moves and sorts since the file was opened, in their order
 */
public record WorkbookData(
        List<SheetData> sheets,
        Names names,
        boolean from1904,
        boolean asDisplayed,
        int nextId,
        boolean asOpened,
        InputLocale locale,
        List<Relocation> relocations) {
    /** Copies the list. */
    public WorkbookData {
        sheets = List.copyOf(sheets);
    }

    /** Returns a book with one empty sheet. */
    public static WorkbookData withSheet(String name) {
        return of(SheetData.empty(0, name));
    }

    static WorkbookData of(SheetData only) {
        return new WorkbookData(
                List.of(only), Names.NONE, false, false, only.id() + 1, true, InputLocale.ENGLISH, List.of());
    }

    /**
     * Returns the sheet with this id.
     *
     * @throws IllegalArgumentException if it has been removed
     */
    public SheetData sheet(int id) {
        return sheets.stream()
                .filter(sheet -> sheet.id() == id)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("This sheet has been removed."));
    }

    /** Returns the sheet with this name, in any case. */
    public Optional<SheetData> sheet(String name) {
        return sheets.stream()
                .filter(sheet -> sheet.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Returns the sheets of a run in their order, or none if an end is missing. */
    public List<SheetData> sheets(Sheets run) {
        return run.among(sheets, SheetData::name);
    }

    /** Returns the names as the formulas of a sheet see them. */
    public NameLookup namesOn(int sheetId) {
        return (scope, name) -> scope == null
                ? names.program(sheetId, name)
                : sheet(scope).map(sheet -> names.program(sheet.id(), name)).orElse(null);
    }

    /** Returns this book with {@code next} in place of the sheet that has its id. */
    public WorkbookData with(SheetData next) {
        SheetData old = sheet(next.id());
        List<SheetData> all = sheets.stream()
                .map(sheet -> sheet.id() == next.id() ? next : sheet)
                .toList();
        return new WorkbookData(
                all,
                names,
                from1904,
                asDisplayed,
                nextId,
                asOpened
                        && old.contents().equals(next.contents())
                        && old.shifts().equals(next.shifts())
                        && old.name().equals(next.name()),
                locale,
                relocations);
    }

    /** Returns this book with other names. */
    public WorkbookData with(Names next) {
        return new WorkbookData(
                sheets, next, from1904, asDisplayed, nextId, asOpened && next.equals(names), locale, relocations);
    }

    /** Returns this book with another way to read what is typed. */
    public WorkbookData with(InputLocale next) {
        return new WorkbookData(sheets, names, from1904, asDisplayed, nextId, asOpened, next, relocations);
    }

    WorkbookData after(Relocation relocation) {
        return new WorkbookData(
                sheets,
                names,
                from1904,
                asDisplayed,
                nextId,
                false,
                locale,
                Stream.concat(relocations.stream(), Stream.of(relocation)).toList());
    }

    WorkbookData withSheets(List<SheetData> next) {
        int unused = next.stream().mapToInt(sheet -> sheet.id() + 1).reduce(nextId, Math::max);
        return new WorkbookData(
                next, names, from1904, asDisplayed, unused, asOpened && next.equals(sheets), locale, relocations);
    }
}
