package dev.ripple.demo.sheet.formula;

/** How a formula writes decimals and separates arguments. The model keeps formulas in {@link #ENGLISH}. */
public enum Notation {
    /** {@code =SUM(1.5,2)} */
    ENGLISH('.', ","),
    /** {@code =SUM(1,5;2)} */
    CONTINENTAL(',', ";"),
    /** {@code =SUM(1.5;2)}, which means the same whichever of the others it is taken for. */
    NEUTRAL('.', ";");

    private final char decimalMark;
    private final String separator;

    Notation(char decimalMark, String separator) {
        this.decimalMark = decimalMark;
        this.separator = separator;
    }

    /** Rewrites a formula from this notation to another, and leaves its strings and spacing as they are. */
    public String translate(String formula, Notation target) {
        if (target == this) {
            return formula;
        }
        var result = new StringBuilder(formula);
        for (Token token : Lexer.tokens(formula, decimalMark)) {
            if (token.kind() == Token.Kind.NUMBER) {
                result.replace(token.start(), token.end(), token.text().replace(decimalMark, target.decimalMark));
            } else if (token.separatesArguments()) {
                result.replace(token.start(), token.end(), target.separator);
            }
        }
        return result.toString();
    }
}
