package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.signals.Signals;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where Excel's keys take the selection, or the cells that are being pointed at. Hidden lines are passed over. */
public final class Navigator {
    private final ViewState viewState;
    private final Editor editor;
    private final Calculation calculation;
    private @Nullable TabRun run;

    /** A run of Tab keys. Enter at its end goes back to the column where it began. */
    private record TabRun(int column, CellSelection end) {}

    Navigator(ViewState viewState, Editor editor, Calculation calculation) {
        this.calculation = calculation;
        this.viewState = viewState;
        this.editor = editor;
    }

    /** Goes to the next cell, or extends the selection to it. */
    public void step(Direction direction, boolean extend) {
        go(from -> neighbour(from, direction), extend);
    }

    /** Goes to the end of a block of filled cells, or else to the start of the next, or else to the edge of the sheet. */
    public void jump(Direction direction, boolean extend) {
        go(from -> farEnd(from, direction), extend);
    }

    /** Scrolls by a screen, and takes the selection along. */
    public void page(Direction direction, boolean extend) {
        go(
                from -> direction
                        .axis()
                        .with(
                                from,
                                viewState.axis(direction).page(direction.axis().of(from), direction.sign())),
                extend);
    }

    /** Goes to the start of the row, or of the sheet. */
    public void home(boolean ofSheet, boolean extend) {
        go(
                from -> new Address(
                        ofSheet ? viewState.rows().lines().at(0) : from.row(),
                        viewState.columns().lines().at(0)),
                extend);
    }

    /** Goes to the last column in use, in this row or in the last one in use. */
    public void end(boolean ofSheet, boolean extend) {
        Address extent = calculation.filled(viewState.sheet(), Range.ALL).extent();
        go(from -> new Address(ofSheet ? extent.row() : from.row(), extent.column()), extend);
    }

    /** Enters the draft and moves on as Enter and Tab do, which is within the selection if that has several cells. */
    public void advance(Direction direction) {
        if (!editor.commit()) {
            return;
        }
        CellSelection from = viewState.selection();
        int column =
                run != null && run.end.equals(from) ? run.column : from.active().column();
        Address start = direction == Direction.DOWN ? new Address(from.active().row(), column) : from.active();
        editor.steer(old ->
                viewState.selectsOneCell() ? CellSelection.of(neighbour(start, direction)) : cycled(old, direction));
        run = direction.isVertical() ? null : new TabRun(column, viewState.selection());
        viewState.reveal(viewState.active());
    }

    /** Passes over the cells that are hidden, or covered by a merged one. */
    private CellSelection cycled(CellSelection from, Direction direction) {
        List<Range> merges = viewState.sheet().layout().merges().stream()
                .filter(merge -> merge.overlap(from.range()).isPresent())
                .toList();
        Predicate<Address> unseen = cell -> viewState.rows().lines().size(cell.row()) == 0
                || viewState.columns().lines().size(cell.column()) == 0
                || merges.stream()
                        .anyMatch(
                                merge -> merge.contains(cell) && !merge.first().equals(cell));
        return Stream.iterate(from.cycled(direction), each -> each.cycled(direction))
                .limit(Math.min(Address.ROWS, from.range().size()))
                .filter(each -> !unseen.test(each.active()))
                .findFirst()
                .orElse(from);
    }

    /** Shows the next sheet for 1, and the one before for -1. */
    public void turnSheet(int direction) {
        List<Sheet> sheets = viewState.sheets();
        int next = sheets.indexOf(viewState.sheet()) + direction;
        if (next >= 0 && next < sheets.size()) {
            editor.show(sheets.get(next));
        }
    }

    /** Selects every cell. */
    public void selectAll() {
        editor.steer(old -> old.wholeRows().wholeColumns());
    }

    /** Enters the draft and goes to a place. Returns false if the draft is refused or the place is on a hidden sheet. */
    public boolean goTo(SheetRange place) {
        return editor.commit() && viewState.goTo(place);
    }

    private void go(UnaryOperator<Address> way, boolean extend) {
        if (!editor.canPoint() && !editor.commit()) {
            return;
        }
        run = null;
        CellSelection old = editor.cursor();
        Address from = extend ? old.head() : old.active();
        Address to = way.apply(from);
        Signals.batch(() -> {
            editor.steer(same -> extend ? old.extendedTo(to) : CellSelection.of(to));
            // The head of whole columns is in the last row, which is no reason to scroll there.
            if (!extend || to.row() != from.row()) {
                viewState.rows().reveal(to.row());
            }
            if (!extend || to.column() != from.column()) {
                viewState.columns().reveal(to.column());
            }
        });
    }

    private Address neighbour(Address from, Direction direction) {
        Shift.Axis axis = direction.axis();
        Range cell = viewState.sheet().layout().merged(from);
        return axis.with(
                from,
                viewState
                        .axis(direction)
                        .lines()
                        .next(axis.of(direction.sign() > 0 ? cell.last() : cell.first()), direction.sign()));
    }

    Address farEnd(Address from, Direction direction) {

        LineSizes lines = viewState.axis(direction).lines();
        Shift.Axis axis = direction.axis();
        Grid<Content> contents = calculation.filled(
                viewState.sheet(), new Range(from, axis.with(from, direction.sign() > 0 ? axis.size() - 1 : 0)));
        IntPredicate filled = line -> contents.get(axis.with(from, line)) != null;
        int last = axis.of(from);
        int next = lines.next(last, direction.sign());
        boolean inBlock = filled.test(last) && filled.test(next);
        while (next != last && filled.test(next) == inBlock) {
            last = next;
            next = lines.next(last, direction.sign());
        }
        return axis.with(from, inBlock ? last : next);
    }
}
