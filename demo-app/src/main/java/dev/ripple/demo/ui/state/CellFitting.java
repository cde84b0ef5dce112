package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.Appearance;
import dev.ripple.demo.sheet.book.CellAlignment;
import dev.ripple.demo.sheet.book.CellAlignment.Horizontal;
import dev.ripple.demo.sheet.book.CellAlignment.Overflow;
import dev.ripple.demo.sheet.book.CellFont;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.demo.ui.state.CellText.Box;
import dev.ripple.demo.ui.state.CellText.Mark;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Fits the text of one cell into its box: by rounding, shrinking, wrapping, running over its neighbours or cutting it short. */
final class CellFitting {
    /** Fonts differ a little between programs, so a value may be drawn this much smaller before it is given up on. */
    private static final double LEAST_SCALE = 0.85;

    private final ShownValues.Shown shown;
    private final Appearance look;
    private final Box own;
    private final Set<Mark> marks = EnumSet.noneOf(Mark.class);
    private final double indent;
    private final double room;
    private final TextFitter fitter;
    private final Horizontal side;
    private String text;
    private double scale = 1;
    private long left;
    private long right;

    /** The width of some empty cells beside a text, and whether any of them has a fill. */
    record Run(long width, boolean filled) {
        static final Run NONE = new Run(0, false);
    }

    /** Finds the empty cells to the left, for -1, or to the right that give a text so many more pixels, as far as there are any. */
    interface Neighbours {
        Run take(int direction, double needed);
    }

    CellFitting(ShownValues.Shown shown, Appearance look, Box own, TextMetrics metrics) {
        this.shown = shown;
        this.look = look;
        this.own = own;
        marks.addAll(shown.marks());
        if (!look.fill().isEmpty()) {
            marks.add(Mark.FILLED);
        }
        fitter = new TextFitter(metrics, look.font());
        text = RowLayout.oneLine(shown.text());
        side = switch (look.alignment().horizontal()) {
            case CENTRE_ACROSS -> Horizontal.CENTRE;
            case GENERAL -> usualSide();
            default -> look.alignment().horizontal();
        };
        indent = side == Horizontal.CENTRE ? 0 : RowLayout.indent(look, metrics);
        room = look.alignment().rotation() == 0
                ? own.width() - RowLayout.MARGINS - indent
                : (double) Math.max(own.width(), own.height());
    }

    CellText fit(Address cell, Neighbours neighbours) {
        if (shown.isText()) {
            fitText(neighbours);
        } else {
            fitWhole();
        }
        return result(cell);
    }

    private Horizontal usualSide() {
        // Such a format fills the cell with spaces before the text.
        boolean padded =
                shown.format().code().startsWith("* ") && fitter.width(text) + RowLayout.MARGINS <= own.width();
        if (shown.value() instanceof Value.Numeric || padded) {
            return Horizontal.RIGHT;
        }
        return shown.isText() ? Horizontal.LEFT : Horizontal.CENTRE;
    }

    /** A number that was cut off would be another number. General rounds it, and what still does not fit is hashes. */
    private void fitWhole() {
        if (shown.value() instanceof Value.Numeric numeric && shown.format().equals(NumberFormat.GENERAL)) {
            boolean wholeFits = numeric.number() % 1 == 0 && fitter.width(text) * LEAST_SCALE <= room;
            text = wholeFits ? text : fitter.round(numeric.number(), text, room);
        }
        text = fitter.width(text) > room ? text.strip() : text;
        scale = Math.min(1, room / fitter.width(text));
        if (scale < LEAST_SCALE && (look.alignment().overflow() != Overflow.SHRINK || room <= 0)) {
            text = fitter.hashes(room);
            scale = 1;
        }
    }

    private void fitText(Neighbours neighbours) {
        Overflow overflow = look.alignment().overflow();
        double excess = fitter.width(text.stripTrailing()) - room;
        if (overflow == Overflow.WRAP) {
            List<String> wrapped = fitter.wrap(shown.text(), room);
            double across = Math.abs(look.alignment().rotation()) == 90 ? own.width() : own.height();
            int most = (int) Math.max(1, Math.round(across / TextMetrics.lineHeight(look.font()) - 0.2));
            text = wrapped.size() <= most
                    ? String.join("\n", wrapped)
                    : String.join(
                            "\n",
                            Stream.concat(
                                            wrapped.stream().limit(most - 1L),
                                            Stream.of(fitter.shorten(wrapped.get(most - 1) + "…", room)))
                                    .toList());
        } else if (overflow == Overflow.SHRINK && excess > 0 && room > 0) {
            scale = room / (room + excess);
        } else if (look.alignment().rotation() == 0) {
            double leftShare = side == Horizontal.LEFT ? 0 : side == Horizontal.RIGHT ? 1 : 0.5;
            Run before = neighbours.take(-1, excess * leftShare);
            Run after = neighbours.take(1, excess * (1 - leftShare));
            left = before.width;
            right = after.width;
            if (left + right > 0 && look.fill().isEmpty() && !before.filled && !after.filled) {
                marks.add(Mark.RUNS_OVER);
            }
            // Text may use the margin on its far side.
            double whole = room + left + right + 2;
            double needed = Math.min(1, whole / fitter.width(text.stripTrailing()));
            scale = needed < LEAST_SCALE ? 1 : needed;
            text = needed < LEAST_SCALE ? fitter.shorten(text, whole) : text.stripTrailing();
        }
    }

    private CellText result(Address cell) {
        CellFont font = look.font();
        String colour = shown.format().colour(shown.value());
        // Centred text stays centred on its own cell, as far as its neighbours allow.
        double slack = Math.max(0, room + left + right - fitter.width(text) * scale);
        double lean = side == Horizontal.CENTRE ? Math.max(-slack, Math.min(slack, (double) (left - right))) : 0;
        return new CellText(
                cell,
                text,
                new CellFont(
                        font.family(),
                        scale < 1 ? Math.max(1, Math.floor(font.size() * scale * 4) / 4) : font.size(),
                        colour.isEmpty() ? font.colour() : colour,
                        font.emphasis()),
                new Box(own.x() - left, own.y(), own.width() + left + right, own.height()),
                new CellAlignment(
                        side,
                        look.alignment().vertical(),
                        look.alignment().overflow(),
                        0,
                        look.alignment().rotation()),
                Math.max(0, lean) + (side == Horizontal.LEFT ? indent : 0),
                Math.max(0, -lean) + (side == Horizontal.RIGHT ? indent : 0),
                marks);
    }
}
