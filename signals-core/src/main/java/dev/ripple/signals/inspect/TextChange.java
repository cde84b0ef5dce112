package dev.ripple.signals.inspect;

import java.util.Arrays;

/** The texts of an old and a new value, cut short so that what differs between them is what stays. */
record TextChange(String before, String after) {
    private static final String GAP = "...";
    private static final String SEPARATOR = ", ";
    /** How many characters stay in front of the first difference. */
    private static final int LEAD = 20;

    static TextChange between(String before, String after) {
        var whole = new TextChange(before, after);
        if (whole.isShort()) {
            return whole;
        }
        TextChange parts = whole.withoutEqualParts();
        return parts.isShort() ? parts : parts.fromFirstDifference();
    }

    private boolean isShort() {
        return before.length() <= Values.LONGEST && after.length() <= Values.LONGEST;
    }

    /** Of a record's components, keeps the first, which tends to say which record it is, and those that differ. */
    private TextChange withoutEqualParts() {
        String[] old = before.split(SEPARATOR, -1);
        String[] now = after.split(SEPARATOR, -1);
        return old.length == now.length ? new TextChange(differing(old, now), differing(now, old)) : this;
    }

    private static String differing(String[] parts, String[] others) {
        var text = new StringBuilder(parts[0]);
        boolean inGap = false;
        for (int index = 1; index < parts.length; index++) {
            boolean equal = parts[index].equals(others[index]);
            if (!equal || !inGap) {
                text.append(SEPARATOR).append(equal ? GAP : parts[index]);
            }
            inGap = equal;
        }
        return inGap && parts[parts.length - 1].endsWith("]") ? text + "]" : text.toString();
    }

    private TextChange fromFirstDifference() {
        int differsAt = Arrays.mismatch(before.toCharArray(), after.toCharArray());
        int start = differsAt < Values.LONGEST - LEAD ? 0 : differsAt - LEAD;
        if (start > 0 && Character.isLowSurrogate(before.charAt(start))) {
            start++;
        }
        String gap = start > 0 ? GAP : "";
        return new TextChange(
                Values.shorten(gap + before.substring(start)), Values.shorten(gap + after.substring(start)));
    }
}
