package dev.ripple.demo.sheet.formula;

import dev.ripple.demo.sheet.formula.Token.Kind;
import java.util.List;

/** The tokens that a parser has yet to take. */
final class Tokens {
    private final List<Token> all;
    private int next;

    Tokens(List<Token> all) {
        this.all = all;
    }

    Token peek() {
        return all.get(next);
    }

    /** Returns the token after the next. */
    Token second() {
        return all.get(Math.min(next + 1, all.size() - 1));
    }

    /** Returns where the last token that was taken ends. */
    int end() {
        return all.get(next - 1).end();
    }

    Token take() {
        return peek().kind() == Kind.END ? peek() : all.get(next++);
    }

    boolean accept(String symbol) {
        boolean found = peek().is(symbol);
        next += found ? 1 : 0;
        return found;
    }

    boolean acceptSeparator() {
        return accept(",") || accept(";");
    }

    /** Between two references, a space is the operator that intersects them. */
    boolean spaceAndReferenceFollow() {
        boolean refers =
                switch (peek().kind()) {
                    case SHEET, REFERENCE, FUNCTION, TABLE, WORD, ERROR -> true;
                    default -> peek().is("(");
                };
        return refers && peek().start() > all.get(next - 1).end();
    }

    static FormulaException expected(String wanted, Token found) {
        String instead = found.kind() == Kind.END ? "the formula ends" : "found '" + found.text() + "'";
        return new FormulaException(found.start(), "Expected " + wanted + ", but " + instead);
    }
}
