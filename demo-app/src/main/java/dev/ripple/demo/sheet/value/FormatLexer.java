package dev.ripple.demo.sheet.value;

import dev.ripple.demo.sheet.value.Symbol.Kind;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.poi.xssf.usermodel.DefaultIndexedColorMap;

/** Splits a format code into sections of symbols. Locales and fills leave none. */
final class FormatLexer {
    private static final Pattern ELAPSED = Pattern.compile("h+|m+|s+");
    private static final Pattern IGNORED = Pattern.compile("(?:dbnum|natnum)\\d+");
    /** In the order of the standard palette, whose colour 1 has the index 8. */
    private static final List<String> COLOURS =
            List.of("black", "white", "red", "green", "blue", "yellow", "magenta", "cyan");

    private final String code;
    private final List<List<Symbol>> sections = new ArrayList<>();
    private List<Symbol> section = new ArrayList<>();
    private int at;

    private FormatLexer(String code) {
        this.code = code;
    }

    /** Throws {@link IllegalArgumentException} for a code that Excel refuses. */
    static List<List<Symbol>> split(String code) {
        FormatLexer lexer = new FormatLexer(code);
        while (lexer.at < code.length()) {
            lexer.readSymbol();
        }
        lexer.sections.add(lexer.section);
        return lexer.sections;
    }

    private void readSymbol() {
        if (word("General", Kind.GENERAL)
                || word("AM/PM", Kind.HALF_DAY)
                || word("A/P", Kind.HALF_DAY)
                || word("E+", Kind.EXPONENT)
                || word("E-", Kind.EXPONENT)) {
            return;
        }
        String next = next();
        switch (next) {
            case ";" -> {
                sections.add(section);
                section = new ArrayList<>();
            }
            case "\"" -> add(Kind.LITERAL, upTo('"'));
            case "\\" -> add(Kind.LITERAL, next());
            case "_", "*" -> {
                next();
                add(Kind.LITERAL, next.equals("_") ? " " : "");
            }
            case "[" -> bracket(upTo(']'));
            case "0", "#", "?" -> add(Kind.DIGIT, next);
            case "." -> add(Kind.POINT, next);
            case "," -> add(Kind.COMMA, next);
            case "%" -> add(Kind.PERCENT, next);
            case "/" -> add(Kind.SLASH, next);
            case "@" -> add(Kind.TEXT, next);
            default -> letter(next);
        }
    }

    private void letter(String first) {
        String lower = first.toLowerCase(Locale.ROOT);
        int start = at - 1;
        if (lower.equals("n")) {
            throw new IllegalArgumentException("the letter n needs quotes");
        }
        if ("ymdhsebg".contains(lower) || code.regionMatches(true, start, "aaa", 0, 3)) {
            while (code.regionMatches(true, at, lower, 0, 1)) {
                at++;
            }
            add(Kind.DATE, lower.repeat(at - start));
        } else {
            add(Kind.LITERAL, first);
        }
    }

    private void bracket(String inside) {
        String lower = inside.toLowerCase(Locale.ROOT);
        if (inside.startsWith("$")) {
            add(Kind.LITERAL, inside.substring(1, inside.contains("-") ? inside.indexOf('-') : inside.length()));
        } else if (inside.startsWith("<") || inside.startsWith(">") || inside.startsWith("=")) {
            add(Kind.CONDITION, inside);
        } else if (ELAPSED.matcher(lower).matches()) {
            add(Kind.ELAPSED, lower);
        } else if (COLOURS.contains(lower) || lower.matches("color ?\\d\\d?")) {
            int number = COLOURS.contains(lower)
                    ? COLOURS.indexOf(lower) + 1
                    : Integer.parseInt(lower.substring(5).strip());
            byte[] rgb = DefaultIndexedColorMap.getDefaultRGB(number + 7);
            add(Kind.COLOUR, rgb == null ? "" : "#" + HexFormat.of().formatHex(rgb));
        } else if (!IGNORED.matcher(lower).matches()) {
            throw new IllegalArgumentException("[" + inside + "] is no colour, condition or currency");
        }
    }

    private boolean word(String word, Kind kind) {
        boolean found = code.regionMatches(true, at, word, 0, word.length());
        if (found) {
            add(kind, code.substring(at, at + word.length()));
            at += word.length();
        }
        return found;
    }

    private String next() {
        if (at == code.length()) {
            throw new IllegalArgumentException("a character is missing at the end");
        }
        int start = at;
        at = code.offsetByCodePoints(at, 1);
        return code.substring(start, at);
    }

    private String upTo(char close) {
        int end = code.indexOf(close, at);
        if (end < 0) {
            throw new IllegalArgumentException("a closing " + close + " is missing");
        }
        String inside = code.substring(at, end);
        at = end + 1;
        return inside;
    }

    private void add(Kind kind, String text) {
        section.add(new Symbol(kind, text));
    }
}
