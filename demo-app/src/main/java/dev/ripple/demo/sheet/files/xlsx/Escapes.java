package dev.ripple.demo.sheet.files.xlsx;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells as {@code _x000D_} the characters that XML cannot carry, or would change. */
final class Escapes {
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private Escapes() {}

    static String decode(String stored) {
        return stored.contains("_x")
                ? ESCAPE.matcher(stored)
                        .replaceAll(escape ->
                                Matcher.quoteReplacement(String.valueOf((char) Integer.parseInt(escape.group(1), 16))))
                : stored;
    }

    static String encode(String text) {
        var stored = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            int letter = text.codePointAt(at);
            if (needsEscape(letter) || (letter == '_' && startsEscape(text, at))) {
                stored.append("_x")
                        .append(HexFormat.of().withUpperCase().toHexDigits((char) letter))
                        .append('_');
            } else {
                stored.appendCodePoint(letter);
            }
            at += Character.charCount(letter);
        }
        return stored.toString();
    }

    /** Returns text as the content of an element. */
    static String markup(String text) {
        return encode(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    /** Returns an element whose text keeps the spaces at its ends. */
    static String element(String name, String text) {
        boolean spaced = !text.strip().equals(text) || text.contains("\n");
        return "<" + name + (spaced ? " xml:space=\"preserve\">" : ">") + markup(text) + "</" + name + ">";
    }

    /** Returns an attribute, with the space before it. */
    static String attribute(String name, String value) {
        return " " + name + "=\"" + markup(value).replace("\"", "&quot;") + "\"";
    }

    private static boolean needsEscape(int letter) {
        return letter < ' '
                ? letter != '\t' && letter != '\n'
                : letter == 0xFFFE || letter == 0xFFFF || Character.getType(letter) == Character.SURROGATE;
    }

    /** The closing underscore is not asked for, as the next character's own escape could supply it. */
    private static boolean startsEscape(String text, int at) {
        return text.startsWith("_x", at)
                && at + 6 < text.length()
                && text.substring(at + 2, at + 6).chars().allMatch(HexFormat::isHexDigit);
    }
}
