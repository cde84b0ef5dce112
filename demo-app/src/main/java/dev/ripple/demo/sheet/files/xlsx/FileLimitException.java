package dev.ripple.demo.sheet.files.xlsx;

import java.util.Locale;

/** Says, as the end of a sentence, which of this program's limits a sound file is past. */
final class FileLimitException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Takes the words before and after the limit. */
    FileLimitException(String before, int limit, String after) {
        super(String.format(Locale.ROOT, "%s %,d %s, which is this program's limit", before, limit, after));
    }
}
