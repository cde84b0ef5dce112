package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.book.InputLocale;
import dev.ripple.demo.sheet.formula.Notation;
import dev.ripple.demo.sheet.value.Numbers;
import dev.ripple.demo.sheet.value.Value;

/** What stands before the fraction in a file's numbers. The other of the two marks may group thousands. */
public enum DecimalMark {
    POINT(Notation.ENGLISH),
    COMMA(Notation.CONTINENTAL);

    private final Notation notation;

    DecimalMark(Notation notation) {
        this.notation = notation;
    }

    Notation notation() {
        return notation;
    }

    DecimalMark other() {
        return this == POINT ? COMMA : POINT;
    }

    /** Rewrites a number from this mark to a point, or back. */
    String swap(String number) {
        return this == POINT ? number : InputLocale.swapMarks(number);
    }

    boolean readsAsNumber(String field) {
        String number = swap(field);
        return Numbers.parse(number).isPresent() && Value.parse(number) instanceof Value.Numeric;
    }
}
