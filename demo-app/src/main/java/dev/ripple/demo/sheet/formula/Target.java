package dev.ripple.demo.sheet.formula;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The cells that a reference points to.
 *
 * @param sheets is null for the sheet of the formula
 */
public record Target(@Nullable Sheets sheets, Range range) {
    /** Returns what a text such as {@code B2}, {@code A:C} or {@code 'My data'!$A$1:B9} refers to, if it is that. */
    public static Optional<Target> parse(String text) {
        String reference = text.strip();
        return Mention.in("=" + reference).stream()
                .filter(mention -> mention.end() - mention.start() == reference.length())
                .map(Mention::target)
                .findFirst();
    }

    @Override
    public String toString() {
        return (sheets == null ? "" : sheets.prefix()) + range;
    }
}
