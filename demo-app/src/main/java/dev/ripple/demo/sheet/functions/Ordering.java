package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Value;
import java.text.Normalizer;

/** The order in which Excel sorts: numbers, text whatever its case, FALSE, TRUE, errors and blanks. */
final class Ordering {
    static final int NUMBERS = 0;
    static final int TEXTS = 1;
    static final int TRUTHS = 2;
    static final int ERRORS = 3;
    static final int BLANKS = 4;

    private static final String SIGNS = " !\"#$%&()*,./:;?@[\\]^_`{|}~+<=>";
    private static final int END_OF_LATIN = 0x250;

    private Ordering() {}

    /** Returns one of this class's constants. */
    static int kind(Value value) {
        if (value instanceof Value.Numeric) {
            return NUMBERS;
        }
        if (value instanceof Value.Text) {
            return TEXTS;
        }
        return value instanceof Value.Logical ? TRUTHS : value instanceof Value.Fault ? ERRORS : BLANKS;
    }

    static int compare(Value left, Value right) {
        if (left instanceof Value.Numeric a && right instanceof Value.Numeric b) {
            return a.number() < b.number() ? -1 : a.number() > b.number() ? 1 : 0;
        }
        int byKind = Integer.compare(kind(left), kind(right));
        return byKind != 0 ? byKind : compare(left.text(), right.text());
    }

    /** Returns the letter that stands for both cases of this one. */
    static char fold(char letter) {
        return Character.toLowerCase(Character.toUpperCase(letter));
    }

    /** Signs come before digits and letters. Accents, hyphens and apostrophes only break ties. */
    private static int compare(String left, String right) {
        int a = skipJoiners(left, 0);
        int b = skipJoiners(right, 0);
        while (a < left.length() && b < right.length()) {
            int order = left.charAt(a) == right.charAt(b) ? 0 : weight(left.charAt(a)) - weight(right.charAt(b));
            if (order != 0) {
                return order;
            }
            a = skipJoiners(left, a + 1);
            b = skipJoiners(right, b + 1);
        }
        if (a < left.length() || b < right.length()) {
            return a < left.length() ? 1 : -1;
        }
        return left.length() != right.length() ? left.length() - right.length() : left.compareToIgnoreCase(right);
    }

    private static int skipJoiners(String text, int from) {
        int at = from;
        while (at < text.length() && (text.charAt(at) == '-' || text.charAt(at) == '\'')) {
            at++;
        }
        return at;
    }

    private static int weight(char letter) {
        char folded = fold(letter);
        if (folded >= 0x80) {
            return SIGNS.length() + (folded < END_OF_LATIN ? Accents.BARE[folded] : folded);
        }
        int sign = Character.isLetterOrDigit(folded) ? -1 : SIGNS.indexOf(folded);
        return sign >= 0 ? sign : SIGNS.length() + folded;
    }

    /** Loaded only when text goes beyond ASCII. */
    private static final class Accents {
        static final char[] BARE = new char[END_OF_LATIN];

        static {
            for (char letter = 0; letter < END_OF_LATIN; letter++) {
                BARE[letter] = Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFD)
                        .charAt(0);
            }
        }

        private Accents() {}
    }
}
