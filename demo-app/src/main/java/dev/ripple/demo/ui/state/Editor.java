package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Mention;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.Target;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The typing of a cell's input, and the pointing at cells that writes their references into it. */
public final class Editor {
    private final ViewState viewState;
    private final Messages messages;
    private final Var<Optional<Edit>> edit = Var.of(Optional.empty());
    private final Var<EditText> draft = Var.of(EditText.of("")).named("draft");
    private @Nullable Pointing pointing;

    /** The two places to type in. */
    public enum Field {
        /** Over the cell. */
        CELL,
        /** In the formula bar. */
        BAR
    }

    /** How a draft is entered. */
    public enum Entry {
        /** Into the active cell. */
        PLAIN,
        /** Into every selected cell. */
        EVERYWHERE,
        /** As an array formula. */
        ARRAY
    }

    /** A range that the draft mentions on the sheet on show. Equal references have the same number, from 0 up. */
    public record Reference(
            int start, int end, int number, @Nullable Range shown) {}

    /** After typing over a cell, the arrow keys leave it or point. After F2 or a click, they move the caret. */
    private record Edit(Sheet sheet, CellSelection selection, String original, Field field, boolean arrowsLeave) {}

    /** A reference that starts at {@code start}. It is replaced by the next, unless the draft has changed since. */
    private record Pointing(CellSelection cells, int start, EditText written) {}

    Editor(ViewState viewState, Messages messages) {
        this.viewState = viewState;
        this.messages = messages;
        followActiveCell();
    }

    /** Tells whether something is being typed. */
    public boolean isEditing() {
        return edit.get().isPresent();
    }

    /** Tells whether the sheet on show is that of the selection, as it is unless the user points at another. */
    public boolean isAtHome() {
        return edit.get().map(now -> now.sheet.equals(viewState.sheet())).orElse(true);
    }

    /** Tells whether typing goes into a field. The cell's own is out of sight on another sheet. */
    public boolean typesIn(Field field) {
        return edit.get()
                .filter(now -> field == (isAtHome() ? now.field : Field.BAR))
                .isPresent();
    }

    /** Tells whether the arrow keys belong to the grid. */
    public boolean arrowsLeave() {
        return edit.get().map(Edit::arrowsLeave).orElse(true);
    }

    /** Returns what is being typed, or else the active cell's input. */
    public EditText draft() {
        return draft.get();
    }

    /** Returns the draft for a field to share. It may be written only while something is being typed. */
    public Var<EditText> sharedDraft() {
        return draft;
    }

    /** Returns the references in what is being typed. */
    public List<Reference> references() {
        List<Target> seen = new ArrayList<>();
        List<Reference> found = new ArrayList<>();
        for (Mention mention : isEditing() ? draft().mentions() : List.<Mention>of()) {
            Target target = mention.target();
            if (!seen.contains(target)) {
                seen.add(target);
            }
            found.add(new Reference(
                    mention.start(), mention.end(), seen.indexOf(target), isOnShow(target) ? target.range() : null));
        }
        return found;
    }

    private boolean isOnShow(Target target) {
        Sheets named = target.sheets();
        return named == null
                ? isAtHome()
                : named.among(viewState.workbook().sheets(), Sheet::name).contains(viewState.sheet());
    }

    /** Starts to change the active cell's input, or goes on with the draft in another field. */
    public void begin(Field field) {
        if (isEditing()) {
            edit.update(now -> now.map(old -> new Edit(old.sheet, old.selection, old.original, field, false)));
        } else {
            start(field, editable(), false);
        }
    }

    /** Starts to replace the active cell's input. */
    public void typeOver(String text) {
        start(Field.CELL, text, true);
    }

    private void start(Field field, String text, boolean arrowsLeave) {
        Signals.batch(() -> {
            messages.dismiss();
            edit.set(Optional.of(new Edit(viewState.sheet(), viewState.selection(), editable(), field, arrowsLeave)));
            draft.set(EditText.of(text));
            if (field == Field.CELL) {
                viewState.reveal(viewState.active());
            }
        });
    }

    /** An array formula is edited without its braces. */
    private String editable() {
        String input = viewState.sheet().input(viewState.active());
        return input.startsWith("{") && Content.isFormula(input) ? input.substring(1, input.length() - 1) : input;
    }

    /** Takes the text and the caret as the user has changed them. */
    public void type(EditText next) {
        if (isEditing()) {
            draft.set(next);
        }
    }

    /** Writes a line break at the caret. */
    public void breakLine() {
        type(draft().replace(draft().start(), draft().end(), EditText.LINE_BREAK));
    }

    /** Gives the reference at the caret its next pattern of dollar signs. */
    public void cycleDollars() {
        type(draft().withNextDollars());
    }

    /** Gives the arrow keys to the grid if they were the text's, and the reverse. */
    public void toggleArrows() {
        edit.update(
                now -> now.map(old -> new Edit(old.sheet, old.selection, old.original, old.field, !old.arrowsLeave)));
    }

    /** Tells whether a click on a cell would write its reference. */
    public boolean canPoint() {
        return isEditing() && (currentPointing() != null || draft().awaitsOperand());
    }

    /** Returns the cells that are being pointed at, or else the selection. */
    CellSelection cursor() {
        Pointing last = currentPointing();
        return last != null ? last.cells : canPoint() ? CellSelection.of(viewState.active()) : viewState.selection();
    }

    /**
     * Changes the cells that are being pointed at, if the draft can take a reference. Otherwise it enters the draft and
     * changes the selection. Returns false if the draft is refused.
     */
    public boolean steer(UnaryOperator<CellSelection> change) {
        if (canPoint()) {
            point(change.apply(cursor()));
        } else if (commit()) {
            messages.dismiss();
            viewState.select(change.apply(viewState.selection()));
        } else {
            return false;
        }
        return true;
    }

    private void point(CellSelection cells) {
        Pointing last = currentPointing();
        int start = last != null ? last.start : draft().start();
        boolean needsSheet = !isAtHome() && draft().text().charAt(start - 1) != ':';
        Range merged = viewState.sheet().layout().merged(cells.anchor());
        var target = new Target(
                needsSheet ? Sheets.of(viewState.sheet().name()) : null,
                merged.contains(cells.range()) ? Range.of(merged.first()) : cells.range());
        EditText written = draft().replace(start, draft().end(), target.toString());
        pointing = new Pointing(cells, start, written);
        draft.set(written);
    }

    private @Nullable Pointing currentPointing() {
        return pointing != null && pointing.written.equals(draft()) ? pointing : null;
    }

    /** Shows another sheet: to point at its cells if the draft can take a reference, or else once it is entered. */
    public void show(Sheet sheet) {
        if (canPoint() || commit()) {
            viewState.show(sheet);
        }
    }

    /** Enters the draft, if there is one. One that is refused stays for editing, and the result is false. */
    public boolean commit() {
        return commit(Entry.PLAIN);
    }

    /** As {@link #commit()}, in one of the ways of entering. */
    public boolean commit(Entry entry) {
        Edit ending = edit.get().orElse(null);
        if (ending == null) {
            return true;
        }
        String input = draft().input();
        boolean accepted = (entry == Entry.PLAIN && input.equals(ending.original))
                || messages.attempt(() -> enter(ending, input, entry));
        if (accepted) {
            end();
        }
        return accepted;
    }

    private void enter(Edit ending, String input, Entry entry) {
        Address home = ending.selection.active();
        boolean array = entry == Entry.ARRAY && input.startsWith("=") && Content.isFormula(input);

        String whole = EditText.withBracketsClosed(input);
        try {
            ending.sheet.enter(
                    entry == Entry.PLAIN
                                    || ending.selection
                                            .range()
                                            .equals(ending.sheet.layout().merged(home))
                            ? Range.of(home)
                            : ending.selection.range(),
                    home,
                    array ? "{" + whole + "}" : whole);
        } catch (FormulaException malformed) {
            Signals.batch(() -> {
                draft.set(draft().withCaret(malformed.position()));
                begin(ending.field);
            });
            throw malformed;
        }
    }

    /** Drops the draft. */
    public void cancel() {
        messages.dismiss();
        end();
    }

    private void end() {
        pointing = null;
        Signals.batch(() -> {
            edit.get().filter(ending -> !isAtHome()).ifPresent(ending -> viewState.show(ending.sheet));
            edit.set(Optional.empty());
            followActiveCell();
        });
    }

    private void followActiveCell() {
        draft.define(
                () -> EditText.of(viewState.sheet().input(viewState.active())).withCaret(0));
    }
}
