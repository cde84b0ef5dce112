package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The calls of LAMBDAs in one run of a formula. However deep they nest, they take little Java stack: a call that would go
 * too deep unwinds its callers and runs first. They then run again, and are given the results of the calls they had made.
 */
final class LambdaCalls {
    /** How deep calls may nest. */
    static final int MOST_NESTED = 10_000;

    private static final int MOST_CALLS = 1 << 24;
    /** Calls within so many levels of Java stack are never unwound, and so keep no results. */
    private static final int SHALLOW_LEVELS = 32;

    private static final int MOST_LEVELS = 160;

    /** The calls under way, the innermost first. The last stands for the formula itself. */
    private final ArrayDeque<Frame> frames = new ArrayDeque<>();

    private int levels;
    private int calls;

    private static final class Frame {
        final Supplier<Operand> body;
        final int levels;
        final long path;
        /** The results of its own calls so far, if it may be unwound. */
        @Nullable List<Operand> results;

        int made;

        Frame(Supplier<Operand> body, int levels, long path) {
            this.body = body;
            this.levels = levels;
            this.path = path;
        }
    }

    LambdaCalls() {
        frames.push(new Frame(() -> Value.BLANK, 0, 0));
    }

    long path() {
        return frames.element().path;
    }

    Operand call(Lambda lambda, List<Operand> arguments, EvalContext context) {
        if (++calls > MOST_CALLS) {
            throw new LimitException(String.format(Locale.ROOT, "A formula may call LAMBDAs %,d times.", MOST_CALLS));
        }
        Checkpoints.at(calls);
        Frame caller = frames.element();
        List<Operand> known = caller.results;
        int index = caller.made++;
        if (known != null && index < known.size()) {
            return known.get(index);
        }
        if (frames.size() > MOST_NESTED) {
            throw new LimitException(String.format(
                    Locale.ROOT, "LAMBDAs may call each other %,d deep. Does the recursion end?", MOST_NESTED));
        }
        long path = (Long.rotateLeft(caller.path, 29) + index + 1) * 0x9E3779B97F4A7C15L;
        var frame = new Frame(() -> lambda.run(arguments, context, this), lambda.levels(), path);
        frames.push(frame);
        if (known == null && levels < SHALLOW_LEVELS) {
            return runInnermost();
        }
        frame.results = new ArrayList<>();
        if (known == null) {
            return runAllDeep();
        }
        if (levels > MOST_LEVELS) {
            throw TooDeep.INSTANCE;
        }
        return runInnermost();
    }

    /** Runs the innermost call until the one that was innermost at first has ended. */
    private Operand runAllDeep() {
        int outer = frames.size() - 1;
        while (true) {
            try {
                Operand result = runInnermost();
                if (frames.size() == outer) {
                    return result;
                }
            } catch (TooDeep unwound) {
                // The call that went too deep is the innermost now.
            }
        }
    }

    private Operand runInnermost() {
        Frame frame = frames.element();
        frame.made = 0;
        levels += frame.levels;
        Operand result;
        try {
            result = frame.body.get();
        } finally {
            levels -= frame.levels;
        }
        frames.pop();
        List<Operand> known = frames.element().results;
        if (known != null) {
            known.add(result);
        }
        return result;
    }

    /** Has no stack trace and no state, so one instance serves all threads. */
    private static final class TooDeep extends RuntimeException {
        private static final long serialVersionUID = 1;

        @SuppressWarnings("StaticAssignmentOfThrowable")
        static final TooDeep INSTANCE = new TooDeep();

        private TooDeep() {
            super(null, null, false, false);
        }
    }
}
