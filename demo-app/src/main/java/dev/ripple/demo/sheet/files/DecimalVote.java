package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.formula.Address;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out a file's decimal mark from the fields that are numbers under only one of the two. */
final class DecimalVote {
    private final char separator;
    private final boolean separatorShows;
    private int pointLead;
    private boolean anyVote;
    private @Nullable AmbiguousField doubt;

    /** A separator that does not show in the file says nothing of where the file comes from. */
    DecimalVote(char separator, boolean separatorShows) {
        this.separator = separator;
        this.separatorShows = separatorShows;
    }

    /** With commas between the fields the mark is a point, unless the user says otherwise. */
    boolean isOpen() {
        return separator != ',';
    }

    void count(Address address, String field) {
        if (!isOpen() || field.startsWith("=") || !hasMark(field)) {
            return;
        }
        boolean point = DecimalMark.POINT.readsAsNumber(field);
        if (point != DecimalMark.COMMA.readsAsNumber(field)) {
            pointLead += point ? 1 : -1;
            anyVote = true;
        } else if (point && doubt == null && field.indexOf(usual() == DecimalMark.POINT ? ',' : '.') >= 0) {
            doubt = new AmbiguousField(address, field);
        }
    }

    /** Tells whether a field is one number with a decimal point, and another with a decimal comma. */
    static boolean isAmbiguous(String field) {
        return hasMark(field) && DecimalMark.POINT.readsAsNumber(field) && DecimalMark.COMMA.readsAsNumber(field);
    }

    private static boolean hasMark(String field) {
        return field.indexOf('.') >= 0 || field.indexOf(',') >= 0;
    }

    boolean isSettled() {
        return pointLead != 0;
    }

    DecimalMark winner() {
        return pointLead == 0 ? usual() : pointLead > 0 ? DecimalMark.POINT : DecimalMark.COMMA;
    }

    /** Returns a field such as 1.234 that could be a thousand times off, if no other field settles the matter. */
    Optional<AmbiguousField> doubt() {
        return anyVote ? Optional.empty() : Optional.ofNullable(doubt);
    }

    private DecimalMark usual() {
        return separator == ';' && separatorShows ? DecimalMark.COMMA : DecimalMark.POINT;
    }
}
