package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.model.Activity;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The selected cell of a sheet, and the text that is being typed for it. */
final class Editor {
    /** Unicode's pictures of control characters stand in for line breaks and tabs, which a text field would drop. */
    private static final char PICTURES = '\u2400';

    private final Sheet sheet;
    private final Activity activity;
    private final int revisionAtStart;
    private final Var<Address> selected = Var.of(new Address(0, 0)).named("selected cell");
    private final BooleanVar editing = BooleanVar.of(false).named("editing");
    private final Var<String> draft = Var.of("").named("draft");
    private final Var<Optional<FormulaException>> refusal =
            Var.of(Optional.<FormulaException>empty()).named("refusal");
    private final Var<String> news;

    Editor(Sheet sheet, Activity activity, String firstNews) {
        this.sheet = sheet;
        this.activity = activity;
        revisionAtStart = activity.revision();
        news = Var.of(firstNews).named("news");
        cancel();
    }

    Sheet sheet() {
        return sheet;
    }

    Address selected() {
        return selected.get();
    }

    boolean isEditing() {
        return editing.getAsBoolean();
    }

    /** Follows the selected cell's input, until typing sets it. */
    Var<String> draft() {
        return draft;
    }

    /** Returns why the draft was not accepted. Each refusal is a new object. */
    @Nullable FormulaException refusal() {
        return refusal.get().orElse(null);
    }

    /** Returns what the last edit did. */
    String news() {
        return news.get();
    }

    /** Tells whether a cell was recomputed since the last edit. Opening the sheet is no edit. */
    boolean recomputed(Address address) {
        return activity.revision() != revisionAtStart && sheet.recomputed(address);
    }

    /** Enters the draft and moves on, or stays if it is refused. */
    boolean select(Address address) {
        boolean accepted = commit();
        if (accepted) {
            selected.set(address);
        }
        return accepted;
    }

    void begin() {
        editing.set(true);
    }

    void clear() {
        enter("");
    }

    /** Enters the draft, if there is one. A refused formula stays in the editor, and the result is false. */
    boolean commit() {
        try {
            if (isEditing() && !draft.get().equals(storedInput())) {
                enter(shift(draft.get(), PICTURES, '\0'));
            }
            cancel();
            return true;
        } catch (FormulaException malformed) {
            refusal.set(Optional.of(malformed));
            return false;
        }
    }

    void cancel() {
        Signals.batch(() -> {
            editing.set(false);
            refusal.set(Optional.empty());
            draft.define(this::storedInput);
        });
    }

    private void enter(String input) {
        int before = activity.revision();
        sheet.enter(selected(), input);
        if (activity.revision() != before) {
            int count = activity.formulasRun();
            news.set(String.format(
                    Locale.ROOT,
                    "%s changed: %,d %s recomputed",
                    selected(),
                    count,
                    count == 1 ? "formula" : "formulas"));
        }
    }

    private String storedInput() {
        return shift(sheet.input(selected()), '\0', PICTURES);
    }

    /** Moves the 32 characters that start at {@code from} to those that start at {@code to}. */
    private static String shift(String text, char from, char to) {
        var result = new StringBuilder(text.length());
        text.chars().forEach(c -> result.append((char) (c >= from && c < from + ' ' ? c - from + to : c)));
        return result.toString();
    }
}
