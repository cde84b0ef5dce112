package dev.ripple.demo.sheet.value;

import java.util.Arrays;
import java.util.Optional;

/** Excel's error values, and three for what Excel reports in dialogs instead. */
public enum ErrorCode {
    NULL("#NULL!"),
    DIV_ZERO("#DIV/0!"),
    VALUE("#VALUE!"),
    REF("#REF!"),
    NAME("#NAME?"),
    NUM("#NUM!"),
    NOT_AVAILABLE("#N/A"),
    SPILL("#SPILL!"),
    CALC("#CALC!"),
    /** The cell has, or reads, a formula that cannot be evaluated and whose saved value may no longer hold. */
    OUTDATED("#OUTDATED!"),
    /** The cell depends on itself, or on a cell that does. */
    CYCLE("#CYCLE!"),
    /** A file held a formula that cannot be read. */
    SYNTAX("#ERROR!");

    private final String text;

    ErrorCode(String text) {
        this.text = text;
    }

    /** Returns the Excel error that is spelled so, in any case. Our own three cannot be typed. */
    public static Optional<ErrorCode> parse(String text) {
        return Arrays.stream(values())
                .filter(code -> code != OUTDATED && code != CYCLE && code != SYNTAX && code.text.equalsIgnoreCase(text))
                .findFirst();
    }

    /** Returns the number that ERROR.TYPE gives this error. */
    public int number() {
        return switch (this) {
            case NULL -> 1;
            case DIV_ZERO -> 2;
            case VALUE -> 3;
            case REF, CYCLE, OUTDATED -> 4;
            case NAME, SYNTAX -> 5;
            case NUM -> 6;
            case NOT_AVAILABLE -> 7;
            case SPILL -> 9;
            case CALC -> 14;
        };
    }

    /** Returns what a cell with this error shows. */
    public String text() {
        return text;
    }

    /** Returns this error as a value, with a sentence that explains it. */
    public Value.Fault because(String reason) {
        return new Value.Fault(this, reason);
    }
}
