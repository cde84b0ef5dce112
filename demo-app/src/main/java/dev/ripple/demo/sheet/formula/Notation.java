package dev.ripple.demo.sheet.formula;

import java.util.List;
import java.util.regex.Pattern;

/** How a formula writes decimals and separates arguments. The model keeps formulas in {@link #ENGLISH}. */
public enum Notation {
    /** {@code =SUM(1.5,2)} */
    ENGLISH('.', ','),
    /** {@code =SUM(1,5;2)} */
    CONTINENTAL(',', ';'),
    /** {@code =SUM(1.5;2)}, which means the same whichever of the others it is taken for. */
    NEUTRAL('.', ';');

    /** In {@code .5} and {@code 5.} the point stays, as a comma there would read as a separator. */
    private static final Pattern FRACTION = Pattern.compile("\\d+[.,]\\d");

    private final char decimalMark;
    private final char separator;

    Notation(char decimalMark, char separator) {
        this.decimalMark = decimalMark;
        this.separator = separator;
    }

    /**
     * Rewrites a formula from this notation to another, and leaves its strings and spacing as they are. Where a comma
     * could be a decimal mark, a backslash separates an array's columns, as it does in Excel.
     */
    public String translate(String formula, Notation target) {
        return target == this ? formula : translate(formula, Lexer.tokens(formula, decimalMark), target);
    }

    /** Keeps the length, and so every position. */
    String translate(String formula, List<Token> tokens, Notation target) {
        char[] result = formula.toCharArray();
        boolean inArray = false;
        for (Token token : tokens) {
            inArray = token.is("{") || (inArray && !token.is("}"));
            if (inArray && (token.is(",") || token.is("\\"))) {
                result[token.start()] = target == ENGLISH ? ',' : '\\';
            } else if (!inArray && token.separatesArguments()) {
                result[token.start()] = target.separator;
            } else if (token.kind() == Token.Kind.NUMBER
                    && decimalMark != target.decimalMark
                    && FRACTION.matcher(token.text()).lookingAt()) {
                token.text()
                        .replace(decimalMark, target.decimalMark)
                        .getChars(0, token.text().length(), result, token.start());
            } else if (token.kind() == Token.Kind.FUNCTION && !token.text().startsWith("_")) {
                for (int at = token.start(); at < token.end(); at++) {
                    result[at] = Character.toUpperCase(result[at]);
                }
            }
        }
        return new String(result);
    }
}
