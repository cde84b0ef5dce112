package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;

import dev.ripple.demo.sheet.value.ErrorCode;

/** What can be read off a {@link Summary}. Each fails with its first error. */
enum Total {
    SUM,
    AVERAGE,
    MIN,
    MAX;

    double of(Summary summary) {
        Failure.raise(summary.error());
        if (summary.numbers() == 0) {
            require(this != AVERAGE, ErrorCode.DIV_ZERO, "There are no numbers to average.");
            return 0;
        }
        return switch (this) {
            case SUM -> summary.sum();
            case AVERAGE -> summary.sum() / summary.numbers();
            case MIN -> summary.min();
            case MAX -> summary.max();
        };
    }
}
