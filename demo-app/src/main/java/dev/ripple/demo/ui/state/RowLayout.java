package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Numbers;
import dev.ripple.demo.sheet.value.Value;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Works out what a row shows in the columns that are in view. It reads no other formula, but for text that runs in. */
public final class RowLayout {
    /** The pixels between a cell's edge and its text. */
    public static final int PADDING = 4;

    /** What a cell's width loses to the padding and the grid line. */
    static final int MARGINS = 2 * PADDING + 1;

    private static final int LONGEST_TEXT = 1_000;
    private static final int LONGEST_NUMBER = 16;
    /** Text runs into the view from at most this many columns before it. */
    private static final int LONGEST_RUN = 100;

    private static final Pattern BREAKS = Pattern.compile("\\R|\\t");

    private final ViewState viewState;
    private final ToDoubleFunction<String> measure;
    private final int revisionAtStart;

    /** Which side of its cell a text keeps to. */
    public enum Alignment {
        /** As text does. */
        LEFT,
        /** As truth values and errors do. */
        CENTRE,
        /** As numbers do. */
        RIGHT
    }

    /** What sets a cell apart. */
    public enum Mark {
        /** Its value is an error. */
        FAULT,
        /** It has a formula that cannot be evaluated here. */
        KEPT,
        /** Its formula has run since the last edit. */
        RECOMPUTED
    }

    /** What one cell shows, over {@code width} pixels from {@code x} on the sheet. The text fits in them. */
    public record Piece(Address address, String text, long x, long width, Alignment alignment, Set<Mark> marks) {}

    RowLayout(ViewState viewState, ToDoubleFunction<String> measure) {
        this.viewState = viewState;
        this.measure = measure;
        revisionAtStart = viewState.workbook().activity().revision();
    }

    /** Returns a text as one line of no great length. */
    public static String oneLine(String text) {
        return BREAKS.matcher(text.substring(0, Math.min(text.length(), LONGEST_TEXT)))
                .replaceAll(" ");
    }

    /** Returns the pieces of a row, from the left. It is tracked. */
    public List<Piece> pieces(int row) {
        SheetData sheetData = viewState.sheet().data();
        LineSizes lines = viewState.columns().lines();
        int first = viewState.columns().first();
        IntPredicate shows =
                column -> lines.size(column) > 0 && sheetData.contents().get(row, column) != null;
        IntStream runningIn = IntStream.iterate(
                        first, column -> column >= Math.max(0, first - LONGEST_RUN), column -> column - 1)
                .filter(shows)
                .limit(1);
        return IntStream.concat(
                        runningIn,
                        viewState.columns().inView().stream()
                                .mapToInt(Integer::intValue)
                                .filter(shows))
                .distinct()
                .mapToObj(column -> piece(new Address(row, column), lines, shows))
                .filter(piece -> piece.x + piece.width > lines.start(first))
                .toList();
    }

    private Piece piece(Address cell, LineSizes lines, IntPredicate shows) {
        Sheet sheet = viewState.sheet();
        Value value = sheet.value(cell);
        boolean cycle = value instanceof Value.Fault fault && fault.code() == ErrorCode.CYCLE;
        String text = oneLine(cycle ? value.text() + " " + ((Value.Fault) value).reason() : sheet.text(cell));
        long x = lines.start(cell.column());
        long width = lines.size(cell.column());
        if (value instanceof Value.Text || cycle) {
            double needed = measure.applyAsDouble(text) + MARGINS;
            for (int next = cell.column() + 1; width < needed && next < lines.count() && !shows.test(next); next++) {
                width += lines.size(next);
            }
            // Such a format fills the cell with spaces before the text.
            boolean right = sheet.data().format(cell).code().startsWith("* ") && needed <= width;
            return new Piece(
                    cell,
                    shorten(text, width - MARGINS),
                    x,
                    width,
                    right ? Alignment.RIGHT : Alignment.LEFT,
                    marks(cell, value));
        }
        Alignment alignment = value instanceof Value.Numeric ? Alignment.RIGHT : Alignment.CENTRE;
        return new Piece(cell, whole(cell, value, text, width - MARGINS), x, width, alignment, marks(cell, value));
    }

    private Set<Mark> marks(Address cell, Value value) {
        Set<Mark> marks = EnumSet.noneOf(Mark.class);
        if (value instanceof Value.Fault) {
            marks.add(Mark.FAULT);
        }
        if (whyNotEvaluated(viewState.sheet().data().content(cell)).isPresent()) {
            marks.add(Mark.KEPT);
        }
        // Opening the workbook is no edit.
        if (viewState.workbook().activity().revision() != revisionAtStart
                && viewState.sheet().recomputed(cell)) {
            marks.add(Mark.RECOMPUTED);
        }
        return marks;
    }

    /** Says why a content is a formula that cannot be evaluated, if it is one. */
    static Optional<String> whyNotEvaluated(Content content) {
        if (content instanceof Content.Kept kept) {
            return Optional.of(kept.reason());
        }
        if (content instanceof Content.Computed computed) {
            return computed.program().obstacle();
        }
        return content instanceof Content.Unreadable unreadable ? Optional.of(unreadable.reason()) : Optional.empty();
    }

    /** A number that was cut off would be another number. General rounds it, and what still does not fit is hashes. */
    private String whole(Address cell, Value value, String text, long room) {
        String fitted = text;
        if (value instanceof Value.Numeric numeric
                && viewState.sheet().data().format(cell).equals(NumberFormat.GENERAL)) {
            int most = (int) Math.min(LONGEST_NUMBER, room / measure.applyAsDouble("0") + 1);
            for (int length = most; length > 0 && measure.applyAsDouble(fitted) > room; length--) {
                fitted = Numbers.general(numeric.number(), length);
            }
        }
        return measure.applyAsDouble(fitted) <= room
                ? fitted
                : "#".repeat((int) Math.max(1, room / measure.applyAsDouble("#")));
    }

    private String shorten(String text, long room) {
        if (measure.applyAsDouble(text.stripTrailing()) <= room) {
            return text.stripTrailing();
        }
        double left = room - measure.applyAsDouble("…");
        int end = 0;
        while (end < text.length()) {
            int next = text.offsetByCodePoints(end, 1);
            left -= measure.applyAsDouble(text.substring(end, next));
            if (left < 0) {
                break;
            }
            end = next;
        }
        return text.substring(0, end) + "…";
    }
}
