package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.book.Book;
import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Page;
import dev.ripple.demo.sheet.book.Style;
import dev.ripple.demo.sheet.files.xlsx.Flavour;
import dev.ripple.demo.sheet.files.xlsx.Xlsx;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Expr;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Says what a format cannot hold of a book. */
final class Losses {
    private final Book book;
    private final @Nullable Xlsx original;
    private final List<String> sentences = new ArrayList<>();

    Losses(Book book, @Nullable Xlsx original) {
        this.book = book;
        this.original = original;
    }

    List<String> asXlsx(Flavour flavour) {
        if (original != null && original.losesMacrosAs(flavour)) {
            sentences.add("Macros are left out. An .xlsm file keeps them.");
        }
        for (Page page : book.pages()) {
            note(page, content -> content instanceof Content.Unreadable, "Malformed formulas are saved as text");
        }
        return sentences;
    }

    List<String> asCsv(Page page) {
        List<String> others = book.pages().stream()
                .filter(other -> other.id() != page.id())
                .map(Page::name)
                .toList();
        if (!others.isEmpty()) {
            sentences.add("Only the sheet " + page.name() + " is saved, and not " + String.join(", ", others) + ".");
        }
        note(
                page,
                content -> needsBook(content, page, book),
                "Formulas that a CSV file cannot keep become their values");
        var extras = new ArrayList<String>();
        if (original != null || hasFormats(page)) {
            extras.add(original == null ? "number formats" : "number formats, fonts, colours, merged cells, rules");
        }
        if (!page.layout().widths().isEmpty()) {
            extras.add("column widths");
        }
        if (!book.names().all().isEmpty()) {
            extras.add("defined names");
        }
        extras.addAll(original == null ? List.of() : original.extras());
        if (!extras.isEmpty()) {
            sentences.add("A CSV file has no place for " + String.join(", ", extras) + ".");
        }
        return sentences;
    }

    /** A date is written as its format shows it, so that is no loss. */
    private static boolean hasFormats(Page page) {
        var found = new boolean[] {!page.layout().columnStyles().isEmpty()};
        page.styles()
                .forEach(
                        Range.ALL,
                        (row, column, style) -> found[0] |=
                                !style.equals(Style.PLAIN) && !style.format().isDate());
        return found[0];
    }

    /** Tells whether a formula would mean something else, or nothing, with its sheet alone in a file. */
    static boolean needsBook(Content content, Page page, Book book) {
        if (!(content instanceof Content.Computed computed)) {
            return content instanceof Content.Kept;
        }
        var found = new boolean[1];
        computed.program().formula().expr().forEach(part -> {
            Sheets sheets =
                    part instanceof Expr.Reference reference ? reference.ref().sheets() : null;
            found[0] |= sheets != null && !book.pages(sheets).isEmpty() && !isOwn(sheets, page);
            found[0] |= part instanceof Expr.Call call
                    && call.function().equals("INDIRECT")
                    && (book.pages().size() > 1 || !book.names().all().isEmpty());
            found[0] |= part instanceof Expr.Name name
                    && (name.sheet() != null || book.names().find(page.id(), name.name()) != null);
        });
        return found[0];
    }

    static boolean isOwn(@Nullable Sheets sheets, Page page) {
        return sheets != null && sheets.isOne() && sheets.first().equalsIgnoreCase(page.name());
    }

    private void note(Page page, Predicate<Content> concerned, String what) {
        var first = new ArrayList<Address>();
        var count = new int[1];
        page.contents().forEach(Range.ALL, (row, column, content) -> {
            if (concerned.test(content) && count[0]++ == 0) {
                first.add(new Address(row, column));
            }
        });
        if (count[0] > 0) {
            sentences.add(what + ": " + Sheets.of(page.name()).prefix() + first.get(0)
                    + (count[0] > 1 ? " and " + (count[0] - 1) + " more." : "."));
        }
    }
}
