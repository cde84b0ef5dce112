package dev.ripple.demo.sheet.formula;

import dev.ripple.demo.sheet.formula.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a formula into tokens. It accepts any text, and leaves complaints to the parser. */
final class Lexer {
    private static final Pattern EXPONENT = Pattern.compile("[eE][-+]?\\d+");
    private static final Pattern ERROR = Pattern.compile("(?i)#N/A|#[A-Z/0]+[!?]");
    private static final Pattern COMPARISON = Pattern.compile("<[=>]|>=");

    private final String text;
    private final char decimalMark;
    private int at = 1;

    private Lexer(String text, char decimalMark) {
        this.text = text;
        this.decimalMark = decimalMark;
    }

    /** Returns the tokens after the equals sign, and then an end. A point counts as a decimal mark in any case. */
    static List<Token> tokens(String formula, char decimalMark) {
        var lexer = new Lexer(formula, decimalMark);
        var tokens = new ArrayList<Token>();
        Kind kind;
        do {
            lexer.skip(c -> Character.isWhitespace(c) || Character.isSpaceChar(c));
            int start = lexer.at;
            kind = lexer.scan();
            tokens.add(new Token(kind, formula.substring(start, lexer.at), start));
        } while (kind != Kind.END);
        return tokens;
    }

    private Kind scan() {
        if (at == text.length()) {
            return Kind.END;
        }
        char first = text.charAt(at);
        if (isDigit(first) || startsFraction('.')) {
            scanNumber();
            return Kind.NUMBER;
        }
        if (first == '"') {
            scanString();
            return Kind.STRING;
        }
        if (Character.isLetter(first) || first == '_' || first == '$') {
            skip(c -> Character.isLetterOrDigit(c) || c == '_' || c == '$' || c == '.');
            return Kind.WORD;
        }
        if (first == '#' && skipMatch(ERROR)) {
            return Kind.ERROR;
        }
        if ((first != '<' && first != '>') || !skipMatch(COMPARISON)) {
            at = text.offsetByCodePoints(at, 1);
        }
        return Kind.SYMBOL;
    }

    private void scanNumber() {
        skip(Lexer::isDigit);
        if (startsFraction(decimalMark) || text.startsWith(".", at)) {
            at++;
            skip(Lexer::isDigit);
        }
        skipMatch(EXPONENT);
    }

    /** A doubled quotation mark reads as one string that follows another at once. */
    private void scanString() {
        while (text.startsWith("\"", at)) {
            int close = text.indexOf('"', at + 1);
            at = close < 0 ? text.length() : close + 1;
        }
    }

    private boolean startsFraction(char mark) {
        return at + 1 < text.length() && text.charAt(at) == mark && isDigit(text.charAt(at + 1));
    }

    private void skip(IntPredicate accepted) {
        while (at < text.length() && accepted.test(text.charAt(at))) {
            at++;
        }
    }

    private boolean skipMatch(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        boolean found = matcher.lookingAt();
        at = found ? matcher.end() : at;
        return found;
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }
}
