package dev.ripple.signals.inspect;

import dev.ripple.signals.NodeView;
import dev.ripple.signals.Var;
import dev.ripple.signals.engine.Inspection;
import dev.ripple.signals.engine.Names;
import dev.ripple.signals.engine.SourcePlace;
import dev.ripple.signals.engine.UserCode;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a node is to the application: whether it is its own, what to call it, and where it was made. */
public final class Nodes {
    private static final String INNER_PREFIX = "ripple:";

    private Nodes() {}

    /**
     * Tells whether a node is only a step in the work of a feature, such as one row of a filtered list. Traces and
     * pictures look through these. They are the nodes whose name starts with {@code ripple:}, and the unnamed ones that
     * run only a feature's code.
     */
    public static boolean isInner(NodeView node) {
        String given = givenName(node);
        return given != null ? given.startsWith(INNER_PREFIX) : runsFeatureCode(node);
    }

    /** What the core's own operators, such as {@code recover}, make is the application's. */
    private static boolean runsFeatureCode(NodeView node) {
        Object code = node.kind() == NodeView.Kind.FORMULA ? null : Names.codeOf(Inspection.nodeOf(node));
        return code != null
                && UserCode.isRipple(code.getClass())
                && !isOperator(code.getClass().getNestHost());
    }

    /** What a Var makes for itself, to follow its formula, is no operator. */
    private static boolean isOperator(Class<?> author) {
        return author.getPackageName().equals(Var.class.getPackageName()) && !Var.class.isAssignableFrom(author);
    }

    private static @Nullable String givenName(NodeView node) {
        return Names.given(Inspection.nodeOf(node));
    }

    static SourcePlace placeOf(NodeView node) {
        return SourcePlace.of(Inspection.nodeOf(node));
    }

    /**
     * Returns the name that a node was given. One that has none is called by the field that holds it, as in {@code
     * Invoice.total}, or else by its place in the source, as in {@code computed at Invoice.java:12}.
     */
    public static String name(NodeView node) {
        if (givenName(node) == null && !isInner(node)) {
            HoldingFields.findNear(node);
        }
        return knownName(node);
    }

    /** Returns a node's name without a search for the field that holds it. */
    static String knownName(NodeView node) {
        String given = givenName(node);
        if (given != null) {
            return given;
        }
        SourcePlace place = placeOf(node);
        if (place.field() != null) {
            return place.field();
        }
        if (place.line() == null) {
            return node.name();
        }
        NodeView.Kind kind = node.kind() == NodeView.Kind.FORMULA ? NodeView.Kind.VAR : node.kind();
        return kind.name().toLowerCase(Locale.ROOT)
                + (place.evidence() == SourcePlace.Evidence.WRITE ? " set at " : " at ")
                + place.line();
    }

    /**
     * Says where a node comes from, as far as that is known: {@code made at Invoice.java:12} for one that was made
     * during a trace, or else {@code code at}, {@code set at} or {@code held in} and a place.
     */
    public static Optional<String> origin(NodeView node) {
        HoldingFields.findNear(node);
        SourcePlace place = placeOf(node);
        if (place.evidence() == SourcePlace.Evidence.WRITE && place.field() != null) {
            return Optional.of("held in " + place.field());
        }
        return switch (place.evidence()) {
            case CREATION -> Optional.of("made at " + place.line());
            case BODY -> Optional.of("code at " + place.line());
            case WRITE -> Optional.of("set at " + place.line());
            case NONE ->
                Optional.ofNullable(place.field())
                        .map(field -> "held in " + field)
                        .or(() -> Optional.ofNullable(place.author()).map(author -> "made in " + author));
        };
    }

    /**
     * Sets the Var behind a node, as a debugger does. The value must be of the Var's type.
     *
     * @throws IllegalArgumentException if the node is no Var
     */
    @SuppressWarnings("NullAway") // A Var of objects takes null.
    public static void set(NodeView node, @Nullable Object value) {
        if (node.kind() != NodeView.Kind.VAR && node.kind() != NodeView.Kind.FORMULA) {
            throw new IllegalArgumentException("Only a Var can be set, and '" + name(node) + "' is none.");
        }
        @SuppressWarnings("unchecked") // The caller vouches for the type.
        var target = (Var<@Nullable Object>) Inspection.nodeOf(node);
        target.set(value);
    }
}
