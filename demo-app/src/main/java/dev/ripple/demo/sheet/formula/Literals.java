package dev.ripple.demo.sheet.formula;

import dev.ripple.demo.sheet.formula.Token.Kind;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.List;

/** Parses the values that a formula writes out. */
final class Literals {
    private Literals() {}

    static boolean isTruth(Token word) {
        return word.text().equalsIgnoreCase("TRUE") || word.text().equalsIgnoreCase("FALSE");
    }

    static Value of(Token token) {
        if (isTruth(token)) {
            return new Value.Logical(Boolean.parseBoolean(token.text()));
        }
        return switch (token.kind()) {
            case NUMBER -> Value.of(number(token));
            case STRING -> string(token);
            case ERROR ->
                ErrorCode.parse(token.text())
                        .orElseThrow(() -> Tokens.expected("a value", token))
                        .because("");
            default -> throw Tokens.expected("a number, a text, a truth value or an error", token);
        };
    }

    /** Parses what follows an opening brace. */
    static Expr array(Tokens tokens) {
        var rows = new ArrayList<List<Value>>();
        do {
            Token start = tokens.peek();
            var row = new ArrayList<Value>();
            do {
                row.add(element(tokens));
            } while (tokens.accept(",") || tokens.accept("\\"));
            if (!rows.isEmpty() && row.size() != rows.get(0).size()) {
                throw new FormulaException(start.start(), "Every row of an array must be as long as the first");
            }
            rows.add(List.copyOf(row));
        } while (tokens.accept(";"));
        if (!tokens.accept("}")) {
            throw Tokens.expected("',', ';' or '}'", tokens.peek());
        }
        return new Expr.Array(List.copyOf(rows));
    }

    private static Value element(Tokens tokens) {
        boolean negative = tokens.accept("-");
        if (!negative && !tokens.accept("+")) {
            return of(tokens.take());
        }
        if (tokens.peek().kind() != Kind.NUMBER) {
            throw Tokens.expected("a number", tokens.peek());
        }
        return Value.of(number(tokens.take()) * (negative ? -1 : 1));
    }

    private static double number(Token token) {
        double number = Double.parseDouble(token.text());
        if (Double.isInfinite(number)) {
            throw new FormulaException(token.start(), "This number is too large for a cell");
        }
        return number;
    }

    private static Value string(Token token) {
        String quoted = token.text();
        if (quoted.chars().filter(c -> c == '"').count() % 2 != 0) {
            throw new FormulaException(token.start(), "This text lacks its closing quotation mark");
        }
        return new Value.Text(quoted.substring(1, quoted.length() - 1).replace("\"\"", "\""));
    }
}
