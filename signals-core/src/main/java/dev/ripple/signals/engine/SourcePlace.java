package dev.ripple.signals.engine;

import java.lang.StackWalker.StackFrame;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What inspection has learned of where a node comes from. Only a node that it has looked at has one. */
public final class SourcePlace {
    /** What showed the line in the source, the least exact first. */
    public enum Evidence {
        /** No line is known. */
        NONE,
        /** A line that wrote the Var. */
        WRITE,
        /** A line of the node's body. */
        BODY,
        /** The line that made the node. */
        CREATION
    }

    private Evidence evidence = Evidence.NONE;
    /** Each kind is looked for only once, as that takes a walk of the stack. */
    private Evidence sought = Evidence.NONE;

    private @Nullable String line;
    private @Nullable String field;
    private @Nullable String author;
    private boolean fieldsSought;

    /** Whether the next run under a probe is to show its line. See {@link Probes#starting}. */
    boolean awaitsBody;

    private SourcePlace() {}

    /** Returns a node's place, which the node then holds. */
    public static SourcePlace of(Node node) {
        Extras rare = node.extras();
        if (rare.place == null) {
            rare.place = new SourcePlace();
        }
        return rare.place;
    }

    private boolean seeks(Evidence kind) {
        boolean better = kind.compareTo(sought) > 0;
        sought = better ? kind : sought;
        return better;
    }

    /** Notes the application's innermost frame as the line, unless as good a line has been sought before. */
    public void noteCaller(Evidence kind) {
        if (seeks(kind)) {
            note(
                    kind,
                    UserCode.walker()
                            .walk(frames -> UserCode.framesAmong(frames).findFirst()));
        }
    }

    /** Asks for the line of the body, which a run under a probe then shows. */
    public void seekBody() {
        awaitsBody |= seeks(Evidence.BODY);
    }

    /** Notes the outermost of the application's frames within the running body, which is the body's own. */
    void noteBody() {
        note(
                Evidence.BODY,
                UserCode.walker()
                        .walk(frames -> UserCode.framesAmong(frames.takeWhile(frame -> !runsBody(frame)))
                                .reduce((inner, outer) -> outer)));
    }

    private static boolean runsBody(StackFrame frame) {
        return frame.getDeclaringClass() == EffectNode.class
                ? frame.getMethodName().equals("run")
                : frame.getDeclaringClass() == Pull.class
                        && frame.getMethodName().equals("update");
    }

    private void note(Evidence kind, Optional<StackFrame> found) {
        found.ifPresent(frame -> {
            evidence = kind;
            boolean hasLines = frame.getFileName() != null && frame.getLineNumber() > 0;
            line = hasLines ? frame.getFileName() + ":" + frame.getLineNumber() : frame.getClassName();
        });
    }

    /** Returns what showed the line. */
    public Evidence evidence() {
        return evidence;
    }

    /** Returns a file and a line, as in {@code Invoice.java:12}. */
    public @Nullable String line() {
        return line;
    }

    /** Tells whether to search the node's body for fields that hold signals, which is true just once. */
    public boolean seeksFields() {
        boolean first = !fieldsSought;
        fieldsSought = true;
        return first;
    }

    /** Returns a field that holds the node, as in {@code Invoice.total}. */
    public @Nullable String field() {
        return field;
    }

    /** Notes a field that holds the node. The first one stays. */
    public void heldIn(String name) {
        field = field == null ? name : field;
    }

    /** Returns the application's class that the node's code is written in. */
    public @Nullable String author() {
        return author;
    }

    /** Notes the class that the node's code is written in. The first one stays. */
    public void writtenIn(String name) {
        author = author == null ? name : author;
    }
}
