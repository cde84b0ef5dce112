package dev.ripple.demo.sheet.files;

/** Is told how far a load or a save has come, on the thread that does it. */
@FunctionalInterface
public interface Progress {
    /** Takes no notice. */
    Progress NONE = fraction -> {};

    /** Takes a fraction that rises from 0 to 1, in steps of a hundredth or more. */
    void reached(double fraction);
}
