package dev.ripple.demo.sheet.functions;

/**
 * What a part of a formula can give, as far as its text tells.
 *
 * @param tall says that it can have several rows
 * @param wide says that it can have several columns
 * @param refers says that it can be a reference
 * @param holdsReferences says that it can be an array of references, as OFFSET gives for an array of distances
 */
public record Shape(boolean tall, boolean wide, boolean refers, boolean holdsReferences) {
    static final Shape ONE = array(false, false);
    static final Shape ARRAY = array(true, true);
    static final Shape RANGE = range(true, true);
    static final Shape ANY = new Shape(true, true, true, true);

    static Shape array(boolean tall, boolean wide) {
        return new Shape(tall, wide, false, false);
    }

    static Shape range(boolean tall, boolean wide) {
        return new Shape(tall, wide, true, false);
    }

    /** Tells whether it can be more than one value. */
    public boolean isMany() {
        return tall || wide;
    }

    Shape values() {
        return array(tall, wide);
    }

    Shape or(Shape other) {
        return new Shape(
                tall || other.tall,
                wide || other.wide,
                refers || other.refers,
                holdsReferences || other.holdsReferences);
    }
}
