package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.PositionMap;
import dev.ripple.demo.sheet.book.Relocation;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Says where the cells of the opened file are now, after all insertions, deletions, moves and sorts. */
final class CellTracer {
    private final List<Relocation> log;
    private final Map<Integer, List<Shift>> shifts = new HashMap<>();

    CellTracer(WorkbookData book) {
        log = book.relocations();
        book.sheets().forEach(sheet -> shifts.put(sheet.id(), sheet.shifts()));
    }

    boolean any() {
        return !log.isEmpty() || shifts.values().stream().anyMatch(list -> !list.isEmpty());
    }

    /** Returns the insertions and deletions of a sheet, for what stays on it whatever is cut. */
    PositionMap positions(int sheet) {
        return new PositionMap(shifts.getOrDefault(sheet, List.of()));
    }

    /** Follows a reference as a cell's formula does: it moves only if all its cells do, and no sort concerns it. */
    Optional<SheetRange> reference(SheetRange original) {
        return trace(original, false, false).stream().findFirst().map(Piece::place);
    }

    /** Follows what is attached to cells, such as a comment, which a sort takes along too. */
    Optional<SheetRange> attachment(SheetRange original) {
        return trace(original, false, true).stream().findFirst().map(Piece::place);
    }

    /** Follows each cell of a range, so that a move of some of them splits it. */
    List<Piece> area(SheetRange original) {
        return trace(original, true, false);
    }

    /**
     * Some cells on their way.
     *
     * @param shifted counts the insertions and deletions of their sheet that they have been through
     * @param moves are those that took them along
     */
    record Piece(SheetRange place, int shifted, List<Relocation.Move> moves) {
        private Piece at(Range range) {
            return new Piece(new SheetRange(place.sheetId(), range), shifted, moves);
        }

        private boolean isOn(Relocation.Cells cells) {
            return place.sheetId() == cells.place().sheetId();
        }

        private Stream<Piece> after(List<Shift> all) {
            return Stream.ofNullable(new PositionMap(all.subList(shifted, all.size())).range(place.range()))
                    .map(range -> new Piece(new SheetRange(place.sheetId(), range), all.size(), moves));
        }

        private Stream<Piece> upTo(Relocation.Cells cells) {
            return isOn(cells) ? after(cells.shifts()) : Stream.of(this);
        }

        private boolean isIn(Relocation.Cells cells) {
            return isOn(cells) && cells.place().range().contains(place.range());
        }
    }

    private List<Piece> trace(SheetRange original, boolean splits, boolean sorts) {
        List<Piece> pieces = List.of(new Piece(original, 0, List.of()));
        for (Relocation relocation : log) {
            if (relocation instanceof Relocation.Move move) {
                pieces = pieces.stream()
                        .flatMap(piece -> piece.upTo(move.source()))
                        .flatMap(piece -> piece.upTo(move.target()))
                        .flatMap(piece -> splits ? split(piece, move.source()) : Stream.of(piece))
                        .flatMap(piece ->
                                splits && !piece.isIn(move.source()) ? split(piece, move.target()) : Stream.of(piece))
                        .flatMap(piece -> moved(piece, move))
                        .toList();
            } else if (sorts && relocation instanceof Relocation.Sort sort) {
                pieces = pieces.stream()
                        .flatMap(piece -> piece.upTo(sort.cells()))
                        .map(piece -> sorted(piece, sort))
                        .toList();
            }
        }
        return pieces.stream()
                .flatMap(piece ->
                        Stream.ofNullable(shifts.get(piece.place.sheetId())).flatMap(piece::after))
                .toList();
    }

    /** Cuts a piece into the part that lies in some cells, and those above, below and beside them. */
    private static Stream<Piece> split(Piece piece, Relocation.Cells cells) {
        Range whole = piece.place.range();
        Range inner = whole.overlap(cells.place().range())
                .filter(any -> piece.isOn(cells))
                .orElse(whole);
        var parts = new ArrayList<>(List.of(inner));
        Range rest = whole;
        for (Shift.Axis axis : Shift.Axis.values()) {
            int from = axis.of(inner.first());
            int to = axis.of(inner.last());
            if (axis.of(rest.first()) < from) {
                parts.add(new Range(rest.first(), axis.with(rest.last(), from - 1)));
            }
            if (axis.of(rest.last()) > to) {
                parts.add(new Range(axis.with(rest.first(), to + 1), rest.last()));
            }
            rest = new Range(axis.with(rest.first(), from), axis.with(rest.last(), to));
        }
        return parts.stream().map(piece::at);
    }

    private static Stream<Piece> moved(Piece piece, Relocation.Move move) {
        if (!piece.isIn(move.source())) {
            return piece.isIn(move.target()) ? Stream.empty() : Stream.of(piece);
        }
        Range range = piece.place.range();
        return Stream.of(new Piece(
                new SheetRange(
                        move.target().place().sheetId(),
                        new Range(
                                carry(range.first(), move.source(), move.target()),
                                carry(range.last(), move.source(), move.target()))),
                move.target().shifts().size(),
                Stream.concat(piece.moves.stream(), Stream.of(move)).toList()));
    }

    private static Address carry(Address cell, Relocation.Cells from, Relocation.Cells to) {
        Address corner = from.place().range().first();
        return to.place().range().first().moved(cell.row() - corner.row(), cell.column() - corner.column());
    }

    private static Piece sorted(Piece piece, Relocation.Sort sort) {
        Range range = piece.place.range();
        if (!piece.isIn(sort.cells()) || range.height() > 1) {
            return piece;
        }
        int row = sort.newRows()
                .get(range.first().row() - sort.cells().place().range().first().row());
        return piece.at(Range.of(row, range.first().column(), row, range.last().column()));
    }

    /** Returns where the first cell of a piece was in the file. For an inserted cell that is the one after it. */
    Address origin(Piece piece) {
        Address cell = piece.place.range().first();
        List<Shift> known = shifts.getOrDefault(piece.place.sheetId(), List.of());
        for (int at = piece.moves.size() - 1; at >= 0; at--) {
            Relocation.Move move = piece.moves.get(at);
            cell = carry(
                    before(cell, known.subList(move.target().shifts().size(), known.size())),
                    move.target(),
                    move.source());
            known = move.source().shifts();
        }
        return before(cell, known);
    }

    private static Address before(Address cell, List<Shift> applied) {
        var undo = new ArrayList<Shift>();
        applied.forEach(shift -> undo.add(new Shift(shift.axis(), shift.at(), -shift.count())));
        Collections.reverse(undo);
        var back = new PositionMap(undo);
        return new Address(back.edge(Shift.Axis.ROWS, cell.row()), back.edge(Shift.Axis.COLUMNS, cell.column()));
    }
}
