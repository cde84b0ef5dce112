package dev.ripple.demo.sheet.files.xlsx;

import java.util.Locale;

/** Says, as the end of a sentence, which of this program's limits a sound file is past. */
final class FileLimitException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Takes a sentence with a {@code %,d} for the limit. */
    FileLimitException(String sentence, int limit) {
        super(String.format(Locale.ROOT, sentence, limit) + ", which is this program's limit");
    }
}
