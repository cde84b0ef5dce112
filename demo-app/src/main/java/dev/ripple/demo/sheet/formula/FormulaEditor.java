package dev.ripple.demo.sheet.formula;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** Changes parts of a formula's text, and leaves the rest as it is written. Parts are those of {@link #expr}. */
public final class FormulaEditor {
    private final String text;
    private final Expr expr;
    private final IdentityHashMap<Expr, Span> spans = new IdentityHashMap<>();
    private final List<Edit> edits = new ArrayList<>();

    private record Span(int start, int end) {}

    private record Edit(int start, int end, String text) {}

    /**
     * Parses a formula that starts with an equals sign.
     *
     * @throws FormulaException if it is malformed
     */
    public FormulaEditor(String text) {
        this.text = text;
        expr = Parser.parse(
                Lexer.tokens(text, '.'), Address.A1, (part, start, end) -> spans.put(part, new Span(start, end)));
    }

    /** Returns the tree of the formula, as seen from A1. */
    public Expr expr() {
        return expr;
    }

    /** Returns a part as it is written, without the brackets around it. */
    public String textOf(Expr part) {
        return text.substring(span(part).start, span(part).end);
    }

    /** Puts other text in place of a part. */
    public void replace(Expr part, String next) {
        replaceEnds(part, span(part).end - span(part).start, next, 0, "");
    }

    /** Puts other texts in place of so many characters at a part's start and at its end. Call it for outer parts first. */
    public void replaceEnds(Expr part, int leading, String opening, int trailing, String closing) {
        Span span = span(part);
        edits.add(new Edit(span.start, span.start + leading, opening));
        edits.add(new Edit(span.end - trailing, span.end, closing));
    }

    private Span span(Expr part) {
        return Objects.requireNonNull(spans.get(part));
    }

    /** Returns the changed formula. */
    public String text() {
        edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end));
        var result = new StringBuilder();
        int at = 0;
        for (Edit edit : edits) {
            result.append(text, at, edit.start).append(edit.text);
            at = edit.end;
        }
        return result.append(text, at, text.length()).toString();
    }
}
