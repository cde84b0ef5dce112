package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Sheets;
import java.util.List;
import java.util.Optional;

/**
 * All that a workbook holds, apart from its formulas' results.
 *
 * @param from1904 says that dates count from 1904, as in old files from a Mac
 * @param nextId is above the id of every page that the book has had, so that none is used twice
 * @param asOpened says that no cell, name or sheet has changed since the file was opened
 */
public record Book(List<Page> pages, Names names, boolean from1904, int nextId, boolean asOpened) {
    /** Copies the list. */
    public Book {
        pages = List.copyOf(pages);
    }

    /** Returns a book with one empty sheet. */
    public static Book withSheet(String name) {
        return new Book(List.of(Page.empty(0, name)), Names.NONE, false, 1, true);
    }

    /**
     * Returns the page with this id.
     *
     * @throws IllegalArgumentException if it has been removed
     */
    public Page page(int id) {
        return pages.stream()
                .filter(page -> page.id() == id)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("This sheet has been removed."));
    }

    /** Returns the page with this name, in any case. */
    public Optional<Page> page(String name) {
        return pages.stream().filter(page -> page.name().equalsIgnoreCase(name)).findFirst();
    }

    /** Returns the pages of a run in their order, or none if an end is missing. */
    public List<Page> pages(Sheets run) {
        return run.among(pages, Page::name);
    }

    /** Returns this book with {@code next} in place of the page that has its id. */
    public Book with(Page next) {
        Page old = page(next.id());
        List<Page> all =
                pages.stream().map(page -> page.id() == next.id() ? next : page).toList();
        return new Book(
                all,
                names,
                from1904,
                nextId,
                asOpened
                        && old.contents().equals(next.contents())
                        && old.shifts().equals(next.shifts())
                        && old.name().equals(next.name()));
    }

    /** Returns this book with other names. */
    public Book with(Names next) {
        return new Book(pages, next, from1904, nextId, asOpened && next.equals(names));
    }

    Book withPages(List<Page> next) {
        int unused = next.stream().mapToInt(page -> page.id() + 1).reduce(nextId, Math::max);
        return new Book(next, names, from1904, unused, asOpened && next.equals(pages));
    }
}
