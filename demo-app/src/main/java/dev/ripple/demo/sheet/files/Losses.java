package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.book.Style;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.files.xlsx.WorkbookType;
import dev.ripple.demo.sheet.files.xlsx.Xlsx;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Expr;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.value.NumberFormat;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Says what a format cannot hold of a book. */
final class Losses {
    private final WorkbookData book;
    private final @Nullable Xlsx original;
    private final List<String> sentences = new ArrayList<>();

    Losses(WorkbookData book, @Nullable Xlsx original) {
        this.book = book;
        this.original = original;
    }

    List<String> asXlsx(WorkbookType workbookType) {
        if (original != null && original.losesMacrosAs(workbookType)) {
            sentences.add("Macros are left out. An .xlsm file keeps them.");
        }
        for (SheetData sheet : book.sheets()) {
            note(sheet, content -> content instanceof Content.Unreadable, "Malformed formulas are saved as text");
        }
        return sentences;
    }

    List<String> asCsv(SheetData sheet) {
        List<String> others = book.sheets().stream()
                .filter(other -> other.id() != sheet.id())
                .map(SheetData::name)
                .toList();
        if (!others.isEmpty()) {
            sentences.add("Only the sheet " + sheet.name() + " is saved, and not " + String.join(", ", others) + ".");
        }
        note(
                sheet,
                content -> needsBook(content, sheet, book),
                "Formulas that a CSV file cannot keep become their values");
        var extras = new LinkedHashSet<String>();
        if (original != null || hasFormats(sheet)) {
            extras.add(
                    original == null ? "number formats, fonts" : "number formats, fonts, colours, merged cells, rules");
        }
        if (!sheet.layout().columns().sizes().isEmpty()) {
            extras.add("column widths");
        }
        if (!sheet.layout().display().frozen().equals(Address.A1)) {
            extras.add("frozen panes");
        }
        if (!book.names().all().isEmpty()) {
            extras.add("defined names");
        }
        if (!sheet.layout().charts().isEmpty()) {
            extras.add("charts");
        }
        extras.addAll(original == null ? List.of() : original.extras());
        if (!extras.isEmpty()) {
            sentences.add("A CSV file has no place for " + String.join(", ", extras) + ".");
        }
        return sentences;
    }

    /** A date is written as its format shows it, so that is no loss. */
    private static boolean hasFormats(SheetData sheet) {
        var found = new boolean[] {
            !sheet.layout().columns().styles().isEmpty()
                    || !sheet.layout().rows().styles().isEmpty()
        };
        sheet.styles()
                .forEach(
                        Range.ALL,
                        (row, column, style) ->
                                found[0] |= !(style.format().isDate() ? style.with(NumberFormat.GENERAL) : style)
                                        .equals(Style.PLAIN));
        return found[0];
    }

    /** Tells whether a formula would mean something else, or nothing, with its sheet alone in a file. */
    static boolean needsBook(Content content, SheetData sheet, WorkbookData book) {
        if (!(content instanceof Content.Computed computed)) {
            return content instanceof Content.Kept || content instanceof Content.ArrayPart;
        }
        var found = new boolean[1];
        computed.program().formula().expr().forEach(part -> {
            Sheets sheets =
                    part instanceof Expr.Reference reference ? reference.ref().sheets() : null;
            found[0] |= sheets != null && !book.sheets(sheets).isEmpty() && !isOwn(sheets, sheet);
            found[0] |= part instanceof Expr.Call call
                    && call.function().equals("INDIRECT")
                    && (book.sheets().size() > 1 || !book.names().all().isEmpty());
            found[0] |= part instanceof Expr.TablePart
                    || (part instanceof Expr.Call call && book.names().find(sheet.id(), call.function()) != null);
            found[0] |= part instanceof Expr.Name name
                    && (name.sheet() != null || book.names().program(sheet.id(), name.name()) != null);
        });
        return found[0];
    }

    static boolean isOwn(@Nullable Sheets sheets, SheetData sheet) {
        return sheets != null && sheets.isOne() && sheets.first().equalsIgnoreCase(sheet.name());
    }

    private void note(SheetData sheet, Predicate<Content> concerned, String what) {
        var first = new ArrayList<Address>();
        var count = new int[1];
        sheet.contents().forEach(Range.ALL, (row, column, content) -> {
            if (concerned.test(content) && count[0]++ == 0) {
                first.add(new Address(row, column));
            }
        });
        if (count[0] > 0) {
            sentences.add(what + ": " + Sheets.of(sheet.name()).prefix() + first.get(0)
                    + (count[0] > 1 ? " and " + (count[0] - 1) + " more." : "."));
        }
    }
}
