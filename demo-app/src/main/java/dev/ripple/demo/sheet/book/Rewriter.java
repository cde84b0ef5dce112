package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Formula;
import dev.ripple.demo.sheet.formula.Mention;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.Target;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Changes the formulas of cells and names, so that they go on meaning the same when cells or sheets move. */
final class Rewriter {
    private final FormulaPool pool = new FormulaPool();

    /** Says where a reference goes, or with null that it is lost. */
    interface Follow {
        /** The sheet is that of the formula, and is null for a defined name. */
        @Nullable Target apply(@Nullable SheetData sheet, Target target);
    }

    /** Returns a content that moves from one cell to another, with its references following. */
    Content redirect(Content content, Address from, Address to, Function<Target, @Nullable Target> follow) {
        if (content instanceof Content.Kept kept) {
            return kept.withSource(redirect(kept.source(), kept.anchor(from), kept.anchor(to), follow));
        }
        if (content instanceof Content.Unreadable unreadable) {
            String text = Mention.replace(
                    unreadable.text(),
                    from,
                    alone -> alone.redirect(from, to, follow).orElseGet(() -> alone.text(to)));
            return text.equals(unreadable.text()) ? content : new Content.Unreadable(text, unreadable.reason());
        }
        return content instanceof Content.Computed computed
                ? reparse(computed, computed.program().formula().redirect(from, to, follow), to)
                : content;
    }

    /** Returns the content for a copy. The saved result of a kept formula does not hold for it. */
    Content copy(Content content, Address to) {
        if (content instanceof Content.Kept kept && kept.array() != null) {
            throw new IllegalArgumentException(
                    "A formula that fills several cells cannot be copied here. Cut it, or leave it out.");
        }
        Content source = content instanceof Content.Kept kept ? kept.source() : content;
        return source instanceof Content.Computed computed
                ? reparse(computed, computed.program().formula().cutOffAt(to), to)
                : source;
    }

    /** Redirects the references of every formula that stays where it is, but not those of the sheet {@code except}. */
    WorkbookData redirectAll(WorkbookData book, int except, Follow follow) {
        return changeAll(book, (sheet, home, content) -> {
            Function<Target, @Nullable Target> here = target -> follow.apply(sheet, target);
            if (sheet == null && content instanceof Content.Computed name) {
                return reparse(name, name.program().formula().redirectFixed(here), home);
            }
            return sheet != null && sheet.id() == except ? content : redirect(content, home, home, here);
        });
    }

    WorkbookData renameSheets(WorkbookData book, Function<Sheets, @Nullable Sheets> rename) {
        var renamed = new IdentityHashMap<Content, Content>();
        return changeAll(
                book,
                (sheet, home, content) -> content instanceof Content.Constant
                        ? content
                        : renamed.computeIfAbsent(content, first -> renameSheets(content, home, rename)));
    }

    private Content renameSheets(Content content, Address home, Function<Sheets, @Nullable Sheets> rename) {
        if (content instanceof Content.Kept kept) {
            return kept.withSource(renameSheets(kept.source(), kept.anchor(home), rename));
        }
        String old = content.input(home);
        String next = Formula.renameSheets(old, rename);
        if (next.equals(old)) {
            return content;
        }
        return content instanceof Content.Unreadable ? pool.lenient(next, home) : pool.typed(next, home);
    }

    private Content reparse(Content.Computed old, Optional<String> text, Address home) {
        return text.isEmpty() ? old : pool.typed(old.marked(text.get()), home);
    }

    private static WorkbookData changeAll(WorkbookData book, Change change) {
        WorkbookData result = book;
        for (SheetData sheet : book.sheets()) {
            GridBuilder<Content> next = sheet.contents().draft();
            sheet.contents()
                    .forEach(
                            Range.ALL,
                            (row, column, content) ->
                                    next.set(row, column, change.apply(sheet, new Address(row, column), content)));
            result = result.with(sheet.with(next.finish(), sheet.styles()));
        }
        return result.with(book.names()
                .map(name ->
                        new DefinedName(name.name(), name.scope(), change.apply(null, Address.A1, name.definition()))));
    }

    private interface Change {
        Content apply(@Nullable SheetData sheet, Address home, Content content);
    }
}
