package dev.ripple.demo.sheet.formula;

import dev.ripple.demo.sheet.formula.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a formula into tokens. It accepts any text, and leaves complaints to the parser. */
final class Lexer {
    private static final Pattern ERROR = Pattern.compile("(?i)#N/A|#GETTING_DATA|#[A-Z][A-Z/0]*[!?]");

    private final String text;
    private final char decimalMark;
    private int at = 1;
    /** Between braces a backslash separates columns. Elsewhere it may be part of a name. */
    private boolean inArray;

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
            while (Character.isWhitespace(lexer.peek()) || Character.isSpaceChar(lexer.peek())) {
                lexer.at++;
            }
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
        char first = peek();
        if (first == '"') {
            skipQuoted('"');
            return Kind.STRING;
        }
        inArray = first == '{' || (inArray && first != '}');
        if (scanSheet()) {
            return Kind.SHEET;
        }
        if (scanReference()) {
            return Kind.REFERENCE;
        }
        if (isDigit(first) || startsFraction('.')) {
            scanNumber();
            return Kind.NUMBER;
        }
        if (first == '[' || (inWord(first) && first != '.' && first != '?')) {
            skipWord();
            return skipSquareBrackets() ? Kind.TABLE : peek() == '(' ? Kind.FUNCTION : Kind.WORD;
        }
        if (first == '#') {
            Matcher error = ERROR.matcher(text).region(at, text.length());
            if (error.lookingAt()) {
                at = error.end();
                return Kind.ERROR;
            }
        }
        boolean pair = text.startsWith("<=", at) || text.startsWith("<>", at) || text.startsWith(">=", at);
        at = text.offsetByCodePoints(at, pair ? 2 : 1);
        return Kind.SYMBOL;
    }

    private boolean scanSheet() {
        int start = at;
        if (peek() == '\'') {
            skipQuoted('\'');
        } else {
            skipSquareBrackets();
            // In A1:Data!B2 the colon joins two references, not two sheets.
            if (skipWord()
                    && peek() == ':'
                    && Address.parse(text.substring(start, at)).isEmpty()) {
                at++;
                skipWord();
            }
        }
        boolean found = at > start && peek() == '!';
        at = found ? at + 1 : start;
        return found;
    }

    private boolean scanReference() {
        int start = at;
        String from = plainWord();
        int afterFirst = at;
        if (peek() == ':') {
            at++;
            if (Range.parse(from, plainWord()).isPresent()) {
                return true;
            }
        }
        boolean found = Address.parse(from).isPresent();
        at = found ? afterFirst : start;
        return found;
    }

    /** Skips a word, and returns it unless it names a function, a table or a sheet. */
    private String plainWord() {
        int start = at;
        skipWord();
        return peek() == '(' || peek() == '[' || peek() == '!' ? "" : text.substring(start, at);
    }

    private void scanNumber() {
        skipDigits();
        if (startsFraction(decimalMark) || peek() == '.') {
            at++;
            skipDigits();
        }
        int end = at;
        if (peek() == 'e' || peek() == 'E') {
            at++;
            at += peek() == '+' || peek() == '-' ? 1 : 0;
            at = skipDigits() ? at : end;
        }
    }

    /** A doubled quotation mark reads as one string that follows another at once. */
    private void skipQuoted(char mark) {
        while (peek() == mark) {
            int close = text.indexOf(mark, at + 1);
            at = close < 0 ? text.length() : close + 1;
        }
    }

    /** Inside the brackets, an apostrophe escapes the next character. */
    private boolean skipSquareBrackets() {
        if (peek() != '[') {
            return false;
        }
        int depth = 0;
        do {
            char next = peek();
            depth += next == '[' ? 1 : next == ']' ? -1 : 0;
            at = Math.min(text.length(), at + (next == '\'' ? 2 : 1));
        } while (depth > 0 && at < text.length());
        return true;
    }

    private boolean startsFraction(char mark) {
        return peek() == mark && at + 1 < text.length() && isDigit(text.charAt(at + 1));
    }

    private boolean skipWord() {
        int start = at;
        while (inWord(peek())) {
            at++;
        }
        return at > start;
    }

    private boolean skipDigits() {
        int start = at;
        while (isDigit(peek())) {
            at++;
        }
        return at > start;
    }

    private char peek() {
        return at < text.length() ? text.charAt(at) : '\0';
    }

    private boolean inWord(char c) {
        return Character.isLetterOrDigit(c)
                || c == '_'
                || c == '$'
                || c == '.'
                || (c == '\\' && !inArray)
                || c == '?'
                || (c > 0x7F && !Character.isSpaceChar(c) && !Character.isWhitespace(c) && isMarkOrSign(c));
    }

    /** Many scripts write vowels as marks, and Excel allows signs such as € in names. */
    private static boolean isMarkOrSign(char c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.CURRENCY_SYMBOL
                || type == Character.OTHER_SYMBOL;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
