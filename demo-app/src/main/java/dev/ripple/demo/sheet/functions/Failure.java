package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import org.jspecify.annotations.Nullable;

/** Ends a function early with an error value. {@link Call} catches it, so it never leaves the function. */
final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Value.Fault fault;

    Failure(Value.Fault fault) {
        super(null, null, false, false);
        this.fault = fault;
    }

    Failure(ErrorCode code, String reason) {
        this(code.because(reason));
    }

    static void require(boolean condition, ErrorCode code, String reason) {
        if (!condition) {
            throw new Failure(code, reason);
        }
    }

    /** Returns the operand, or fails with it if it is an error. */
    static <T extends Operand> T unlessError(T operand) {
        if (operand instanceof Value.Fault fault) {
            throw new Failure(fault);
        }
        return operand;
    }

    static void raise(Value.@Nullable Fault fault) {
        if (fault != null) {
            throw new Failure(fault);
        }
    }

    Value.Fault fault() {
        return fault;
    }
}
