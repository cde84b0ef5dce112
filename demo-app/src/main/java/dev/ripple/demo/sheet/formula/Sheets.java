package dev.ripple.demo.sheet.formula;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The sheet that a reference names, or the first and the last of a run of them, as in {@code Jan:Dec!A1}. */
public record Sheets(String first, String last) {
    static final String OWN_FILE = "[0]";

    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\p{L}_][\\p{L}\\d_.]*");

    /** Returns one sheet. */
    public static Sheets of(String name) {
        return new Sheets(name, name);
    }

    /** Reads what stands before a reference, with its exclamation mark. */
    static Sheets parse(String prefix) {
        String names = prefix.startsWith("'")
                ? prefix.substring(1, prefix.length() - 2).replace("''", "'")
                : prefix.substring(0, prefix.length() - 1);
        // A file calls itself workbook 0.
        names = names.startsWith(OWN_FILE) && names.length() > OWN_FILE.length()
                ? names.substring(OWN_FILE.length())
                : names;
        int colon = names.contains("[") ? -1 : names.indexOf(':');
        return colon < 0 ? of(names) : new Sheets(names.substring(0, colon), names.substring(colon + 1));
    }

    /** Tells whether this is one sheet. */
    public boolean isOne() {
        return first.equalsIgnoreCase(last);
    }

    /** Returns the sheets of this run among all, which are in their order, or none if an end is missing. */
    public <T> List<T> among(List<T> all, Function<T, String> name) {
        int from = -1;
        int to = -1;
        for (int index = 0; index < all.size(); index++) {
            String each = name.apply(all.get(index));
            from = each.equalsIgnoreCase(first) ? index : from;
            to = each.equalsIgnoreCase(last) ? index : to;
        }
        return from < 0 || to < 0 ? List.of() : all.subList(Math.min(from, to), Math.max(from, to) + 1);
    }

    /** Tells whether the sheet is in another file. */
    boolean isExternal() {
        return first.contains("[");
    }

    /** Returns what a formula writes before a reference to these sheets, such as {@code 'My data'!}. */
    public String prefix() {
        String names = isOne() ? first : first + ":" + last;
        return (isPlain(first) && isPlain(last) ? names : "'" + names.replace("'", "''") + "'") + "!";
    }

    private static boolean isPlain(String name) {
        return NEEDS_NO_QUOTES.matcher(name).matches() && !Formula.isReserved(name);
    }
}
