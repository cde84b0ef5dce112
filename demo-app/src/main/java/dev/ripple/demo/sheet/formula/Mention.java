package dev.ripple.demo.sheet.formula;

import dev.ripple.demo.sheet.formula.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A reference in a formula's text, from {@code start} up to {@code end}.
 *
 * @param cells is where it goes on after the name of its sheet, if it has one
 */
public record Mention(int start, int cells, int end, Ref ref, Target target) {
    /** Finds the references in a formula, which may be unfinished or malformed. Those into other files do not count. */
    public static List<Mention> in(String formula) {
        return formula.startsWith("=") ? in(Lexer.tokens(formula, '.')) : List.of();
    }

    /** Returns a formula, which may be malformed, with each reference replaced as if it were a formula of its own. */
    public static String replace(String formula, Address home, Function<Formula, String> change) {
        var text = new StringBuilder();
        int at = 0;
        for (Mention mention : in(formula)) {
            Formula alone = Formula.parse("=" + formula.substring(mention.start, mention.end), home);
            text.append(formula, at, mention.start).append(change.apply(alone).substring(1));
            at = mention.end;
        }
        return text.append(formula, at, formula.length()).toString();
    }

    private static List<Mention> in(List<Token> tokens) {
        var found = new ArrayList<Mention>();
        Token prefix = null;
        for (Token token : tokens) {
            Sheets sheets = prefix == null ? null : Sheets.parse(prefix.text());
            if (token.kind() == Kind.REFERENCE && (sheets == null || !sheets.isExternal())) {
                Ref ref = Ref.parse(sheets, token.text(), Address.A1);
                int start = prefix == null ? token.start() : prefix.start();
                found.add(new Mention(start, token.start(), token.end(), ref, new Target(sheets, ref.at(Address.A1))));
            }
            prefix = token.kind() == Kind.SHEET ? token : null;
        }
        return found;
    }
}
