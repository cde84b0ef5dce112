package dev.ripple.demo.sheet.formula;

import dev.ripple.demo.sheet.formula.Token.Kind;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parses formulas with Excel's precedence: {@code :}, a space, signs, {@code %}, {@code ^}, {@code * /}, {@code + -},
 * {@code &}, comparisons.
 */
final class Parser {
    private static final Expr.Step NEGATE = new Expr.Step(Operator.MULTIPLY, new Expr.Literal(Value.of(-1)));
    private static final Expr.Step PERCENT = new Expr.Step(Operator.DIVIDE, new Expr.Literal(Value.of(100)));

    private final Tokens tokens;
    private final Address home;
    private int nesting;

    private Parser(Tokens tokens, Address home) {
        this.tokens = tokens;
        this.home = home;
    }

    static Expr parse(List<Token> formula, Address home) {
        var tokens = new Tokens(formula);
        Expr whole = new Parser(tokens, home).expression(0);
        if (tokens.peek().kind() != Kind.END) {
            throw Tokens.expected("an operator", tokens.peek());
        }
        return whole;
    }

    /** Each operand takes the operators that bind tighter than its own, so the rest apply from left to right. */
    private Expr expression(int lowestPrecedence) {
        Expr first = signed();
        var steps = new ArrayList<Expr.Step>();
        Operator operator;
        while ((operator = Operator.of(tokens.peek())) != null && operator.precedence() >= lowestPrecedence) {
            tokens.take();
            steps.add(new Expr.Step(operator, expression(operator.precedence() + 1)));
        }
        return chain(first, steps);
    }

    private Expr signed() {
        var steps = new ArrayList<Expr.Step>();
        while (tokens.peek().is("-") || tokens.peek().is("+")) {
            if (tokens.take().is("-")) {
                steps.add(NEGATE);
            }
        }
        Expr operand = intersection();
        while (tokens.accept("%")) {
            steps.add(PERCENT);
        }
        return chain(operand, steps);
    }

    private Expr intersection() {
        Expr first = span();
        var steps = new ArrayList<Expr.Step>();
        while (mayRefer(first) && tokens.spaceAndReferenceFollow()) {
            steps.add(new Expr.Step(Operator.INTERSECT, span()));
        }
        return chain(first, steps);
    }

    private Expr span() {
        Expr first = operand();
        var steps = new ArrayList<Expr.Step>();
        while (mayRefer(first) && tokens.accept(":")) {
            steps.add(new Expr.Step(Operator.SPAN, reference(tokens.peek(), operand())));
        }
        return chain(first, steps);
    }

    private Expr operand() {
        Token token = tokens.take();
        return switch (token.kind()) {
            case SHEET -> onSheet(token, tokens.take());
            case REFERENCE -> new Expr.Reference(Ref.parse(null, token.text(), home));
            case FUNCTION -> applied(token, call(token));
            case TABLE -> table(token);
            case WORD -> Literals.isTruth(token) ? new Expr.Literal(Literals.of(token)) : name(null, token);
            case NUMBER, STRING -> new Expr.Literal(Literals.of(token));
            case ERROR -> error(token);
            case SYMBOL, END -> token.is("{") ? Literals.array(tokens) : bracketed(token);
        };
    }

    private Expr onSheet(Token prefix, Token token) {
        Sheets sheets = Sheets.parse(prefix.text());
        Expr local =
                switch (token.kind()) {
                    case REFERENCE -> new Expr.Reference(Ref.parse(sheets, token.text(), home));
                    case WORD -> name(sheets.first(), token);
                    case ERROR -> new Expr.Literal(Literals.of(token));
                    case TABLE -> table(token);
                    case FUNCTION -> call(new Token(Kind.FUNCTION, prefix.text() + token.text(), prefix.start()));
                    default -> throw Tokens.expected("a cell or a name after the sheet", token);
                };
        return sheets.isExternal() && !(local instanceof Expr.Call)
                ? new Expr.Foreign(prefix.text() + token.text(), true)
                : local;
    }

    /** Excel writes a reference into a removed sheet as {@code #REF!A1}. */
    private Expr error(Token error) {
        Token next = tokens.peek();
        boolean refers = next.kind() == Kind.REFERENCE || next.kind() == Kind.WORD || next.kind() == Kind.ERROR;
        if (refers && next.start() == error.end() && error.text().equalsIgnoreCase(ErrorCode.REF.text())) {
            tokens.take();
        }
        return new Expr.Literal(Literals.of(error));
    }

    /** The arguments that follow a LAMBDA count as more of its own. It is never evaluated, but they are its inputs. */
    private Expr applied(Token name, Expr.Call call) {
        var arguments = new ArrayList<>(call.arguments());
        while (call.function().equals("LAMBDA") && tokens.peek().is("(")) {
            arguments.addAll(call(name).arguments());
        }
        return new Expr.Call(call.function(), List.copyOf(arguments), call.start());
    }

    private static Expr name(@Nullable String sheet, Token word) {
        if (word.text().contains("$")) {
            throw Tokens.expected("a cell from A1 to XFD" + Address.ROWS, word);
        }
        return new Expr.Name(sheet, word.text());
    }

    private static Expr table(Token token) {
        if (!token.text().endsWith("]")) {
            throw new FormulaException(token.end(), "Expected ']', but the formula ends");
        }
        return new Expr.Foreign(token.text(), false);
    }

    private Expr bracketed(Token bracket) {
        if (!bracket.is("(")) {
            throw Tokens.expected("a value", bracket);
        }
        open(bracket);
        var parts = new ArrayList<>(List.of(expression(0)));
        while (mayRefer(parts.get(0)) && tokens.acceptSeparator()) {
            parts.add(reference(tokens.peek(), expression(0)));
        }
        close("an operator or ')'");
        return parts.size() == 1 ? parts.get(0) : new Expr.Union(List.copyOf(parts));
    }

    private Expr.Call call(Token name) {
        open(tokens.take());
        var arguments = new ArrayList<Expr>();
        if (!tokens.peek().is(")")) {
            do {
                boolean omitted =
                        tokens.peek().separatesArguments() || tokens.peek().is(")");
                arguments.add(omitted ? new Expr.Omitted() : expression(0));
            } while (tokens.acceptSeparator());
        }
        close("an operator, ',' or ')'");
        return new Expr.Call(Formula.plainName(name.text()), List.copyOf(arguments), name.start());
    }

    private void open(Token bracket) {
        if (++nesting > Formula.MAX_NESTING) {
            throw new FormulaException(
                    bracket.start(), "Brackets may nest " + Formula.MAX_NESTING + " deep. Move a part to another cell");
        }
    }

    private void close(String wanted) {
        if (!tokens.accept(")")) {
            throw Tokens.expected(wanted, tokens.peek());
        }
        nesting--;
    }

    private static Expr reference(Token start, Expr expr) {
        if (!mayRefer(expr)) {
            throw Tokens.expected("a reference", start);
        }
        return expr;
    }

    /** An error may stand where a reference was, before its cells were deleted. */
    private static boolean mayRefer(Expr expr) {
        if (expr instanceof Expr.Chain chain) {
            return chain.steps().get(0).operator().joinsReferences();
        }
        return expr instanceof Expr.Literal literal
                ? literal.value() instanceof Value.Fault
                : !(expr instanceof Expr.Array);
    }

    private static Expr chain(Expr first, List<Expr.Step> steps) {
        return steps.isEmpty() ? first : new Expr.Chain(first, List.copyOf(steps));
    }
}
