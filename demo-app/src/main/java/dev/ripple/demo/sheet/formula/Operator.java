package dev.ripple.demo.sheet.formula;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The operators that stand between two operands. All group from the left, as in Excel, even {@code ^}. */
public enum Operator {
    EQUAL("=", 0),
    UNEQUAL("<>", 0),
    LESS("<", 0),
    AT_MOST("<=", 0),
    GREATER(">", 0),
    AT_LEAST(">=", 0),
    JOIN("&", 1),
    ADD("+", 2),
    SUBTRACT("-", 2),
    MULTIPLY("*", 3),
    DIVIDE("/", 3),
    POWER("^", 4),
    /** The cells that two references share. */
    INTERSECT(" ", 5),
    /** The smallest range that holds two references. */
    SPAN(":", 6);

    private static final Map<String, Operator> BY_SYMBOL =
            Arrays.stream(values()).collect(Collectors.toMap(operator -> operator.symbol, operator -> operator));

    private final String symbol;
    private final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    static @Nullable Operator of(Token token) {
        Operator operator = BY_SYMBOL.get(token.text());
        return operator == null || operator.joinsReferences() ? null : operator;
    }

    /** Tells whether the operands are references, not values. */
    public boolean joinsReferences() {
        return this == INTERSECT || this == SPAN;
    }

    int precedence() {
        return precedence;
    }
}
