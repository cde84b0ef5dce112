package dev.ripple.demo.sheet.formula;

import dev.ripple.demo.sheet.formula.Token.Kind;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Parses formulas with Excel's precedence: signs, {@code %}, {@code ^}, {@code * /}, {@code + -}, {@code &}, comparisons. */
public final class Parser {
    /** The most characters in a formula, as in Excel. */
    public static final int MAX_LENGTH = 8192;

    /** How deep brackets and calls may nest, as calls may in Excel. */
    public static final int MAX_NESTING = 64;

    private static final Expr.Step NEGATE = new Expr.Step(Operator.MULTIPLY, new Expr.Literal(Value.of(-1)));
    private static final Expr.Step PERCENT = new Expr.Step(Operator.DIVIDE, new Expr.Literal(Value.of(100)));

    private final List<Token> tokens;
    private int next;
    private int nesting;

    private Parser(String formula) {
        tokens = Lexer.tokens(formula, '.');
    }

    /**
     * Parses a formula that starts with an equals sign.
     *
     * @throws FormulaException if it is malformed, too long or nested too deeply
     */
    public static Expr parse(String formula) {
        if (!formula.startsWith("=")) {
            throw new FormulaException(0, "A formula starts with '='");
        }
        if (formula.length() > MAX_LENGTH) {
            throw new FormulaException(
                    MAX_LENGTH, "A formula may have " + MAX_LENGTH + " characters. Split it over several cells");
        }
        var parser = new Parser(formula);
        Expr whole = parser.expression(0);
        if (parser.peek().kind() != Kind.END) {
            throw expected("an operator", parser.peek());
        }
        return whole;
    }

    /** Each operand takes the operators that bind tighter than its own, so the rest apply from left to right. */
    private Expr expression(int lowestPrecedence) {
        Expr first = signed();
        var steps = new ArrayList<Expr.Step>();
        Operator operator;
        while ((operator = Operator.of(peek())) != null && operator.precedence() >= lowestPrecedence) {
            next++;
            steps.add(new Expr.Step(operator, expression(operator.precedence() + 1)));
        }
        return chain(first, steps);
    }

    private Expr signed() {
        var steps = new ArrayList<Expr.Step>();
        while (peek().is("-") || peek().is("+")) {
            if (take().is("-")) {
                steps.add(NEGATE);
            }
        }
        Expr operand = operand();
        while (accept("%")) {
            steps.add(PERCENT);
        }
        return chain(operand, steps);
    }

    private Expr operand() {
        Token token = take();
        if (token.is("(")) {
            open(token);
            Expr inner = expression(0);
            close("an operator or ')'");
            return inner;
        }
        return switch (token.kind()) {
            case NUMBER -> peek().is(":") ? range(token) : number(token);
            case WORD -> peek().is(":") ? range(token) : word(token);
            case STRING -> string(token);
            case ERROR ->
                new Expr.Literal(ErrorCode.parse(token.text())
                        .orElseThrow(() -> expected("a value", token))
                        .because(""));
            case SYMBOL, END -> throw expected("a value", token);
        };
    }

    private Expr word(Token word) {
        if (peek().is("(")) {
            return call(word);
        }
        Optional<Address> cell = Address.parse(word.text());
        if (cell.isPresent()) {
            return new Expr.Ref(new Range(cell.get(), cell.get()), word.start(), word.end());
        }
        return Value.parse(word.text()) instanceof Value.Logical truth
                ? new Expr.Literal(truth)
                : new Expr.Name(word.text());
    }

    private Expr range(Token from) {
        next++;
        Token to = take();
        Range range = Range.parse(from.text(), to.text())
                .orElseThrow(() -> new FormulaException(
                        from.start(),
                        "'" + from.text() + ":" + to.text() + "' is not a range such as A1:B9, A:B or 1:9"));
        return new Expr.Ref(range, from.start(), to.end());
    }

    private Expr call(Token name) {
        open(take());
        var arguments = new ArrayList<Expr>();
        if (!peek().is(")")) {
            do {
                boolean omitted = peek().separatesArguments() || peek().is(")");
                arguments.add(omitted ? new Expr.Literal(Value.BLANK) : expression(0));
            } while (accept(",") || accept(";"));
        }
        close("an operator, ',' or ')'");
        return new Expr.Call(name.text().toUpperCase(Locale.ROOT), List.copyOf(arguments), name.start());
    }

    private static Expr number(Token token) {
        double number = Double.parseDouble(token.text());
        if (Double.isInfinite(number)) {
            throw new FormulaException(token.start(), "This number is too large for a cell");
        }
        return new Expr.Literal(Value.of(number));
    }

    private static Expr string(Token token) {
        String quoted = token.text();
        if (quoted.chars().filter(c -> c == '"').count() % 2 != 0) {
            throw new FormulaException(token.start(), "This text lacks its closing quotation mark");
        }
        return new Expr.Literal(
                new Value.Text(quoted.substring(1, quoted.length() - 1).replace("\"\"", "\"")));
    }

    private void open(Token bracket) {
        if (++nesting > MAX_NESTING) {
            throw new FormulaException(
                    bracket.start(), "Brackets may nest " + MAX_NESTING + " deep. Move a part to another cell");
        }
    }

    private void close(String wanted) {
        if (!accept(")")) {
            throw expected(wanted, peek());
        }
        nesting--;
    }

    private Token peek() {
        return tokens.get(next);
    }

    private Token take() {
        return peek().kind() == Kind.END ? peek() : tokens.get(next++);
    }

    private boolean accept(String symbol) {
        boolean found = peek().is(symbol);
        next += found ? 1 : 0;
        return found;
    }

    private static Expr chain(Expr first, List<Expr.Step> steps) {
        return steps.isEmpty() ? first : new Expr.Chain(first, List.copyOf(steps));
    }

    private static FormulaException expected(String wanted, Token found) {
        String instead = found.kind() == Kind.END ? "the formula ends" : "found '" + found.text() + "'";
        return new FormulaException(found.start(), "Expected " + wanted + ", but " + instead);
    }
}
