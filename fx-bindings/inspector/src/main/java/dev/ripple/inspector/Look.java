package dev.ripple.inspector;

import dev.ripple.signals.inspect.Step;
import javafx.css.PseudoClass;
import javafx.scene.layout.Region;

/** How a node is drawn after a step. Each look has a symbol and an outline of its own, besides its colour. */
public enum Look {
    /** The change has not reached the node. */
    RESTING("", "resting"),
    /** The node was given a value or a formula. */
    WRITTEN("✎", "written"),
    /** The node may be out of date. */
    MARKED("?", "marked"),
    /** The node is on the caller stack. */
    RUNNING("▸", "running"),
    /** The node ran, and has a new value or is an effect. */
    RECOMPUTED("↻", "recomputed"),
    /** The node did not have to run. */
    UNCHANGED("✓", "unchanged"),
    /** The node ran and gave an equal value. */
    CUT_OFF("=", "cut off"),
    /** The node threw, or is in a cycle. */
    FAILED("✕", "failed");

    private final String symbol;
    private final String words;

    Look(String symbol, String words) {
        this.symbol = symbol;
        this.words = words;
    }

    static Look after(Step.Kind kind) {
        return switch (kind) {
            case WRITTEN -> WRITTEN;
            case MARKED, INTERRUPTED -> MARKED;
            case STARTED -> RUNNING;
            case RECOMPUTED, EFFECT_RAN -> RECOMPUTED;
            case UNCHANGED -> UNCHANGED;
            case CUT_OFF -> CUT_OFF;
            case FAILED -> FAILED;
        };
    }

    /** Returns the character that stands for this look. */
    public String symbol() {
        return symbol;
    }

    String words() {
        return words;
    }

    /** Gives a region this look in place of any other, inside a pane that has the {@link Palette}. */
    public void applyTo(Region region) {
        if (!region.getStyleClass().contains("look")) {
            region.getStyleClass().add("look");
        }
        for (Look look : values()) {
            region.pseudoClassStateChanged(PseudoClass.getPseudoClass(look.words.replace(' ', '-')), look == this);
        }
    }
}
