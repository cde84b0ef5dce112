package dev.ripple.signals.collections.persistent;

/** A range of an old sequence, and the range that stands in its place in a new one. Either may be empty. */
public record Hunk(int oldFrom, int oldTo, int newFrom, int newTo) {
    public int removed() {
        return oldTo - oldFrom;
    }

    public int added() {
        return newTo - newFrom;
    }

    /** Tells whether anything could have stayed in place within the two ranges, whose ends are known to differ. */
    public boolean isDivisible() {
        return removed() > 0 && added() > 0 && removed() + added() > 2;
    }

    public Hunk shifted(int oldBy, int newBy) {
        return new Hunk(oldFrom + oldBy, oldTo + oldBy, newFrom + newBy, newTo + newBy);
    }
}
