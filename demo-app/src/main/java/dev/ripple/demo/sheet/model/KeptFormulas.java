package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Inputs;
import dev.ripple.demo.sheet.book.Saved;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;

/** Decides whether the saved result of a formula that cannot be evaluated still holds. */
final class KeptFormulas {
    private KeptFormulas() {}

    /** Returns the saved result, and depends on all that could outdate it. */
    static Value value(Content.Kept kept, SheetValues values, Address address) {
        Value saved = kept.saved().value();
        if (saved == null) {
            throw new Outdated(values.sheet.nameOf(Range.of(address)) + " has no saved value. " + kept.reason());
        }
        if (!hasSameInputs(kept, values, address)) {
            throw new Outdated("The saved value of " + values.sheet.nameOf(Range.of(address)) + ", " + saved.text()
                    + ", may no longer hold. " + kept.reason());
        }
        return saved;
    }

    private static boolean hasSameInputs(Content.Kept kept, SheetValues values, Address address) {
        WorkbookSignals shared = values.shared;
        // These two decide which ranges the formula's text stands for.
        shared.names.get();
        shared.sheets();
        Inputs inputs = Inputs.of(kept.source(), values.sheet.current(), kept.cells(address), shared.current());
        List<Saved.Input> then = kept.saved().inputs();
        if (!inputs.isSteady() || then == null) {
            return inputs.isSteady() && shared.asOpened.getAsBoolean() && shared.openedSteady.get();
        }
        List<SheetRange> now = inputs.places();
        if (now == null
                || now.size() != then.size()
                || !inputs.definitions().equals(kept.saved().definitions())) {
            return false;
        }
        for (int index = 0; index < now.size(); index++) {
            SheetRange place = now.get(index);
            if (!shared.cells(place.sheetId()).values(values.pass).ranges.digest(place.range(), then.get(index))) {
                return false;
            }
        }
        return true;
    }

    /** The failure of such a formula and of all that read it. Unlike an error value, IFERROR cannot hide it. */
    static final class Outdated extends RuntimeException {
        private static final long serialVersionUID = 1;

        Outdated(String message) {
            super(message, null, false, false);
        }
    }
}
