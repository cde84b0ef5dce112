package dev.ripple.inspector;

import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.Step;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.regex.Pattern;

/** Puts nodes, values and steps into the words of a subject. */
final class Wording {
    private static final Pattern LONG_DECIMAL = Pattern.compile("-?\\d+\\.\\d{5,}");
    private static final int BRIEF_DIGITS = 6;

    private Wording() {}

    /** Returns a node's name, after its heading if it has one: {@code Rate (B3)}. */
    static String name(Subject subject, NodeView node) {
        String heading = subject.headingOf(node);
        return heading.isEmpty() ? subject.nameOf(node) : heading + " (" + subject.nameOf(node) + ")";
    }

    /** Returns a value for a box. A number with many decimals is rounded, so that the box stays narrow. */
    static String value(Subject subject, NodeView node, String text) {
        String value = text.startsWith("CycleException") ? "cycle" : subject.format(node, text);
        if (!LONG_DECIMAL.matcher(value).matches()) {
            return value;
        }
        var digits = new MathContext(Math.max(BRIEF_DIGITS, value.indexOf('.')));
        return new BigDecimal(value).round(digits).toPlainString();
    }

    static String sentence(Subject subject, Step step) {
        String sentence = step.node()
                .view()
                .map(node -> subject.roleOf(node) == Subject.Role.GROUP && step.kind() == Step.Kind.RECOMPUTED
                        ? name(subject, node) + " was recomputed" // Its members' lines have the values.
                        : step.describe(name(subject, node), text -> format(subject, node, step, text)))
                .orElseGet(step::toString);
        return oneLine(sentence).replace(" -> ", " → ");
    }

    /** A format that rounds must not hide a change. */
    private static String format(Subject subject, NodeView node, Step step, String text) {
        if (text.startsWith("CycleException")) {
            return "cycle";
        }
        boolean hidesChange = !step.before().equals(step.after())
                && subject.format(node, step.before()).equals(subject.format(node, step.after()));
        return hidesChange ? text : subject.format(node, text);
    }

    /** Returns a count such as {@code 1,200}, or {@code 996 or more} if it is not of all. */
    static String count(long count, boolean whole) {
        return String.format(Locale.ROOT, whole ? "%,d" : "%,d or more", count);
    }

    static String oneLine(String text) {
        return text.replaceAll("\\R", " ");
    }
}
