package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Sheets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Adds, renames, moves and removes sheets. Each method returns the changed book, or throws and says why not. */
public final class Tabs {
    private static final Pattern WELL_FORMED = Pattern.compile("(?!')[^:\\\\/?*\\[\\]\\p{Cntrl}]{1,31}(?<!')");

    private Tabs() {}

    /** Adds an empty sheet at the end. */
    public static Book add(Book book, String name) {
        requireFree(book, name, -1);
        var pages = new ArrayList<>(book.pages());
        pages.add(Page.empty(book.nextId(), name));
        return book.withPages(pages);
    }

    /** Renames a sheet, in all formulas too. */
    public static Book rename(Book book, int id, String name) {
        requireFree(book, name, id);
        Page page = book.page(id);
        UnaryOperator<String> renamed = old -> old.equalsIgnoreCase(page.name()) ? name : old;
        return new Rewriter()
                .renameSheets(
                        book.with(page.named(name)),
                        sheets -> new Sheets(renamed.apply(sheets.first()), renamed.apply(sheets.last())));
    }

    /** Moves a sheet so that it has this index. */
    public static Book move(Book book, int id, int index) {
        var pages = new ArrayList<>(book.pages());
        pages.remove(book.page(id));
        pages.add(Math.max(0, Math.min(pages.size(), index)), book.page(id));
        return book.withPages(pages);
    }

    /** Removes a sheet and its names. References to it are lost, and runs of sheets that end at it get shorter. */
    public static Book remove(Book book, int id) {
        Page removed = book.page(id);
        List<Page> rest = without(book.pages(), id);
        if (rest.stream().allMatch(page -> page.layout().hidden())) {
            throw new IllegalArgumentException(
                    "A workbook needs a visible sheet. Add another before removing this one.");
        }
        Book smaller = book.withPages(rest).with(book.names().map(name -> name.scope() == id ? null : name));
        return new Rewriter().renameSheets(smaller, sheets -> {
            if (!sheets.first().equalsIgnoreCase(removed.name())
                    && !sheets.last().equalsIgnoreCase(removed.name())) {
                return sheets;
            }
            List<Page> run = without(book.pages(sheets), id);
            return run.isEmpty()
                    ? null
                    : new Sheets(run.get(0).name(), run.get(run.size() - 1).name());
        });
    }

    private static List<Page> without(List<Page> pages, int id) {
        return pages.stream().filter(page -> page.id() != id).toList();
    }

    private static void requireFree(Book book, String name, int owner) {
        if (name.isBlank() || !WELL_FORMED.matcher(name).matches()) {
            throw new IllegalArgumentException("'" + name + "' cannot name a sheet. Use 1 to 31 characters, none of"
                    + " : \\ / ? * [ ], and no apostrophe at either end.");
        }
        if (book.page(name).filter(page -> page.id() != owner).isPresent()) {
            throw new IllegalArgumentException("There is already a sheet named '" + name + "'. Choose another name.");
        }
    }
}
