package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;

/**
 * Ends a whole formula that would take too much memory or time. It is no error value, which IFERROR or COUNT would turn
 * into a wrong result.
 */
final class LimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    LimitException(String reason) {
        super(reason, null, false, false);
    }

    static void refuseIf(boolean tooMuch) {
        if (tooMuch) {
            throw new LimitException("An array in this formula is too large to work out. Use smaller ranges.");
        }
    }

    /** Returns the value of the formula. */
    Value result() {
        return ErrorCode.NUM.because(String.valueOf(getMessage()));
    }
}
