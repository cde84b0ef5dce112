package dev.ripple.demo.sheet.model;

import dev.ripple.signals.IntVar;

/** Counts a workbook's edits, and the formulas that Ripple has run since the last one. It decides nothing. */
public final class Activity {
    private final IntVar published = IntVar.of(0).named("edits");
    /** A copy that formulas can read without depending on it. */
    private int revision;

    private int formulasRun;

    Activity() {}

    /** Returns a number that grows with each edit, and depends on it. */
    public int revision() {
        return published.getAsInt();
    }

    /** Returns how many formulas have run since the last edit. Those that nothing has read yet are still to run. */
    public int formulasRun() {
        return formulasRun;
    }

    boolean hasEdits() {
        return revision > 0;
    }

    void noteEdit() {
        formulasRun = 0;
        published.set(++revision);
    }

    /** Counts a formula once, though Ripple may restart it, and returns the revision that it runs in. */
    int noteRun(int lastRanAt) {
        formulasRun += lastRanAt == revision ? 0 : 1;
        return revision;
    }
}
