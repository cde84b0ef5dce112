package dev.ripple.demo.sheet.formula;

import dev.ripple.demo.sheet.formula.Token.Kind;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Parses formulas with Excel's precedence: {@code #}, {@code :}, a space, {@code @}, signs, {@code %}, {@code ^}, {@code * /}, {@code + -},
 * {@code &}, comparisons.
 */
final class Parser {
    private static final Expr.Step NEGATE = new Expr.Step(Operator.MULTIPLY, new Expr.Literal(Value.of(-1)));
    private static final Expr.Step PERCENT = new Expr.Step(Operator.DIVIDE, new Expr.Literal(Value.of(100)));

    private final Tokens tokens;
    private final Address home;
    private final Spans spans;
    /** The names, in capitals, that the LETs and LAMBDAs around the next token give. */
    private final List<String> locals = new ArrayList<>();

    private int nesting;

    /** Is told where in the text each part of a formula stands. */
    interface Spans {

        void note(Expr expr, int start, int end);
    }

    private Parser(Tokens tokens, Address home, Spans spans) {
        this.tokens = tokens;
        this.home = home;
        this.spans = spans;
    }

    static Expr parse(List<Token> formula, Address home, Spans spans) {
        var tokens = new Tokens(formula);
        Expr whole = new Parser(tokens, home, spans).expression(0);
        if (tokens.peek().kind() != Kind.END) {
            throw Tokens.expected("an operator", tokens.peek());
        }
        return whole;
    }

    private Expr noted(Expr expr, Token first) {
        spans.note(expr, first.start(), tokens.end());
        return expr;
    }

    /** Each operand takes the operators that bind tighter than its own, so the rest apply from left to right. */
    private Expr expression(int lowestPrecedence) {
        Token start = tokens.peek();
        Expr first = signed();
        var steps = new ArrayList<Expr.Step>();
        Operator operator;
        while ((operator = Operator.of(tokens.peek())) != null && operator.precedence() >= lowestPrecedence) {
            tokens.take();
            steps.add(new Expr.Step(operator, expression(operator.precedence() + 1)));
        }
        return chain(start, first, steps);
    }

    private Expr signed() {
        Token start = tokens.peek();
        var steps = new ArrayList<Expr.Step>();
        while (tokens.peek().is("-") || tokens.peek().is("+")) {
            if (tokens.take().is("-")) {
                steps.add(NEGATE);
            }
        }
        Token at = tokens.peek();
        Expr operand = tokens.accept("@") ? operator(Expr.Call.SINGLE, at, intersection()) : intersection();
        while (tokens.accept("%")) {
            steps.add(PERCENT);
        }
        return chain(start, operand, steps);
    }

    private Expr operator(String function, Token start, Expr operand) {
        return noted(new Expr.Call(function, List.of(operand), start.start(), false), start);
    }

    private Expr intersection() {
        Token start = tokens.peek();
        Expr first = span();
        var steps = new ArrayList<Expr.Step>();
        while (mayRefer(first) && tokens.spaceAndReferenceFollow()) {
            steps.add(new Expr.Step(Operator.INTERSECT, span()));
        }
        return chain(start, first, steps);
    }

    private Expr span() {
        Token start = tokens.peek();
        Expr first = operand();
        var steps = new ArrayList<Expr.Step>();
        while (mayRefer(first) && tokens.accept(":")) {
            steps.add(new Expr.Step(Operator.SPAN, reference(tokens.peek(), operand())));
        }
        return chain(start, first, steps);
    }

    private Expr operand() {
        Token token = tokens.take();
        Expr operand = token.is("(") ? bracketed(token) : noted(primary(token), token);
        int outside = nesting;
        while ((operand instanceof Expr.Call || operand instanceof Expr.Apply)
                && tokens.peek().is("(")
                && tokens.peek().start() == tokens.end()) {
            operand = noted(new Expr.Apply(operand, arguments("")), token);
            nesting++;
        }
        nesting = outside;
        return mayRefer(operand) && tokens.accept("#") ? operator(Expr.Call.SPILL, token, operand) : operand;
    }

    private Expr primary(Token token) {
        return switch (token.kind()) {
            case SHEET -> onSheet(token, tokens.take());
            case REFERENCE -> new Expr.Reference(Ref.parse(null, token.text(), home));
            case FUNCTION -> call(token);
            case TABLE -> table(token);
            case WORD -> Literals.isTruth(token) ? new Expr.Literal(Literals.of(token)) : word(token);
            case NUMBER, STRING -> new Expr.Literal(Literals.of(token));
            case ERROR -> error(token);
            case SYMBOL, END -> token.is("{") ? Literals.array(tokens) : bracketed(token);
        };
    }

    private Expr onSheet(Token prefix, Token token) {
        Sheets sheets = Sheets.parse(prefix.text());
        boolean ownFile = sheets.first().equals(Sheets.OWN_FILE) && token.kind() != Kind.REFERENCE;
        Expr local =
                switch (token.kind()) {
                    case REFERENCE -> new Expr.Reference(Ref.parse(sheets, token.text(), home));
                    case WORD -> name(ownFile ? null : sheets.first(), token);
                    case ERROR -> new Expr.Literal(Literals.of(token));
                    case TABLE -> table(token);
                    case FUNCTION -> call(new Token(Kind.FUNCTION, prefix.text() + token.text(), prefix.start()));
                    default -> throw Tokens.expected("a cell or a name after the sheet", token);
                };
        return sheets.isExternal() && !ownFile && !(local instanceof Expr.Call)
                ? new Expr.Foreign(prefix.text() + token.text())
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

    private Expr word(Token word) {
        String name = Formula.withoutPrefix(word.text());
        return isLocal(name) ? new Expr.Local(name, false) : name(null, new Token(Kind.WORD, name, word.start()));
    }

    private boolean isLocal(String name) {
        return !locals.isEmpty() && locals.contains(name.toUpperCase(Locale.ROOT));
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
        return new Expr.TablePart(TableRef.parse(token.text())
                .orElseThrow(() -> Tokens.expected("a part of a table such as Sales[Total] or Sales[@Total]", token)));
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
        return parts.size() == 1 ? parts.get(0) : noted(new Expr.Union(List.copyOf(parts)), bracket);
    }

    private Expr.Call call(Token name) {
        String function = Formula.plainName(name.text());
        return new Expr.Call(function, arguments(function), name.start(), isLocal(function));
    }

    /** A name that LET gives is known after its value, and a parameter of LAMBDA at once. */
    private List<Expr> arguments(String function) {
        open(tokens.take());
        var arguments = new ArrayList<Expr>();
        boolean let = function.equals("LET");
        int outer = locals.size();
        if (!tokens.peek().is(")")) {
            do {
                int index = arguments.size();
                boolean names = (let ? index % 2 == 0 : function.equals("LAMBDA"))
                        && tokens.second().separatesArguments();
                boolean omitted =
                        tokens.peek().separatesArguments() || tokens.peek().is(")");
                arguments.add(omitted ? new Expr.Omitted() : names ? declaration(!let, outer) : argument());
                if ((let ? index % 2 == 1 : names)
                        && arguments.get(let ? index - 1 : index) instanceof Expr.Local local) {
                    locals.add(local.name().toUpperCase(Locale.ROOT));
                }
            } while (tokens.acceptSeparator());
        }
        close("an operator, ',' or ')'");
        locals.subList(outer, locals.size()).clear();
        return List.copyOf(arguments);
    }

    private Expr argument() {
        Token start = tokens.peek();
        Expr argument = expression(0);
        boolean cell =
                argument instanceof Expr.Reference reference && reference.ref().shape() == Ref.Shape.CELL;
        return start.is("+") && mayRefer(argument) && !cell ? noted(new Expr.Plus(argument), start) : argument;
    }

    private Expr declaration(boolean mayBeOptional, int outer) {
        Token token = tokens.take();
        String text = token.text();
        boolean bracketed = mayBeOptional && text.startsWith("[") && text.endsWith("]");
        String name = Formula.withoutPrefix(bracketed ? text.substring(1, text.length() - 1) : text);
        Token word = Lexer.tokens("=" + name, '.').get(0);
        if (word.kind() != Kind.WORD || !word.is(name) || Literals.isTruth(word) || name.contains("$")) {
            throw Tokens.expected("a name that spells no cell", token);
        }
        if (locals.lastIndexOf(name.toUpperCase(Locale.ROOT)) >= outer) {
            throw new FormulaException(token.start(), "The name '" + name + "' is given twice");
        }
        return noted(new Expr.Local(name, bracketed || text.startsWith("_xlop.")), token);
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

    private Expr chain(Token start, Expr first, List<Expr.Step> steps) {
        return steps.isEmpty() ? first : noted(new Expr.Chain(first, List.copyOf(steps)), start);
    }
}
