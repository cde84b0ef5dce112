package dev.ripple.demo.sheet.formula;

import dev.ripple.demo.sheet.formula.Token.Kind;
import java.util.ArrayList;
import java.util.List;

/**
 * A reference in a formula's text, from {@code start} up to {@code end}.
 *
 * @param cells is where it goes on after the name of its sheet, if it has one
 */
public record Mention(int start, int cells, int end, Ref ref, Target target) {
    /** Finds the references in a formula, which may be unfinished or malformed. Those into other files do not count. */
    public static List<Mention> in(String formula) {
        return formula.startsWith("=") ? in(Lexer.tokens(formula, '.'), Address.A1) : List.of();
    }

    static List<Mention> in(List<Token> tokens, Address home) {
        var found = new ArrayList<Mention>();
        Token prefix = null;
        for (Token token : tokens) {
            Sheets sheets = prefix == null ? null : Sheets.parse(prefix.text());
            if (token.kind() == Kind.REFERENCE && (sheets == null || !sheets.isExternal())) {
                Ref ref = Ref.parse(sheets, token.text(), home);
                int start = prefix == null ? token.start() : prefix.start();
                found.add(new Mention(start, token.start(), token.end(), ref, new Target(sheets, ref.at(home))));
            }
            prefix = token.kind() == Kind.SHEET ? token : null;
        }
        return found;
    }
}
