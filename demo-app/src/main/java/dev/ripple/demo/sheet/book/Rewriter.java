package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Formula;
import dev.ripple.demo.sheet.formula.Mention;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.Target;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Changes the formulas of cells and names, so that they go on meaning the same when cells or sheets move. */
final class Rewriter {
    private final FormulaPool pool = new FormulaPool();
    private final Map<Content.Computed, Content.Computed> formatted = new HashMap<>();

    /** Says where a reference goes, or with null that it is lost. */
    interface Follow {
        /** The sheet is that of the formula, and is null for a defined name. */
        @Nullable Target apply(@Nullable SheetData sheet, Target target);
    }

    /** Returns a content that moves from one cell to another, with its references following. */
    Content redirect(Content content, Address from, Address to, Function<Target, @Nullable Target> follow) {
        if (content instanceof Content.Kept || content instanceof Content.ArrayPart) {
            return changeFormula(
                    content,
                    inner -> redirect(
                            inner,
                            content.cells(from).first(),
                            content.cells(to).first(),
                            follow));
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
        return changeFormula(content instanceof Content.Kept kept ? kept.source() : content, inner -> {
            Address home = content.cells(to).first();
            return inner instanceof Content.Computed computed
                    ? reparse(computed, computed.program().formula().cutOffAt(home), home)
                    : inner;
        });
    }

    /** Changes the formula that a content keeps or is a part of, or else the content itself. */
    private static Content changeFormula(Content content, UnaryOperator<Content> change) {
        if (content instanceof Content.Kept kept) {
            Content next = changeFormula(kept.source(), change);
            return next.equals(kept.source()) ? kept : new Content.Kept(next, kept.reason(), kept.saved());
        }
        if (content instanceof Content.ArrayPart part) {
            Content next = change.apply(part.formula());
            return next.equals(part.formula())
                    ? part
                    : new Content.ArrayPart(next, part.down(), part.right(), part.height(), part.width());
        }
        return change.apply(content);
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
                        : renamed.computeIfAbsent(
                                content, first -> retype(content, home, text -> Formula.renameSheets(text, rename))));
    }

    /** Makes the references to tables in all formulas follow some changes. */
    WorkbookData followTables(WorkbookData book, TableChanges changes) {
        return changeAll(
                book,
                (sheet, home, content) -> content.computed() == null
                        ? content
                        : retype(
                                content,
                                home,
                                text -> changes.apply(
                                        text,
                                        sheet == null ? null : book.names().tableAt(sheet.id(), home))));
    }

    private Content retype(Content content, Address cell, UnaryOperator<String> change) {
        Address home = content.cells(cell).first();
        return changeFormula(content, inner -> {
            String old = inner instanceof Content.Computed computed ? computed.text(home) : inner.input(home);
            Optional<String> next = Optional.of(change.apply(old)).filter(text -> !text.equals(old));
            return inner instanceof Content.Computed computed
                    ? reparse(computed, next, home)
                    : next.map(text -> pool.lenient(text, home)).orElse(inner);
        });
    }

    private Content reparse(Content.Computed old, Optional<String> text, Address home) {
        return text.isEmpty()
                ? old
                : formatted.computeIfAbsent(
                        pool.formula(text.get(), home, old.mode()).with(old.impliedFormat()), first -> first);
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
