package dev.ripple.demo.sheet.formula;

/** Says why a formula is refused, and where. */
public final class FormulaException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final int position;

    /** Takes the index of the character at fault, and a sentence without its full stop. */
    public FormulaException(int position, String problem) {
        super(problem + " (at character " + (position + 1) + ").");
        this.position = position;
    }

    /** Returns the index of the character at fault, which is the formula's length if something is missing there. */
    public int position() {
        return position;
    }
}
