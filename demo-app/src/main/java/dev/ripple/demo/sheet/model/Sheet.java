package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Copying;
import dev.ripple.demo.sheet.book.Entering;
import dev.ripple.demo.sheet.book.Formatting;
import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.book.GridBuilder;
import dev.ripple.demo.sheet.book.Moving;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.book.SheetLayout;
import dev.ripple.demo.sheet.book.SheetOperations;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.book.Shifting;
import dev.ripple.demo.sheet.book.UnseenCells;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.functions.Checkpoints;
import dev.ripple.demo.sheet.functions.Table;
import dev.ripple.demo.sheet.value.Day;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Numbers;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.CycleException;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signals;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One sheet of a {@link Workbook}. A computed or an effect that calls one of its reading methods is kept up to date. Each
 * edit is one step of the workbook's history; one that is refused throws an {@link IllegalArgumentException} that says
 * why, and changes nothing.
 */
public final class Sheet {
    private final Workbook workbook;
    private final SheetSignals cells;

    Sheet(Workbook workbook, SheetSignals cells) {
        this.workbook = workbook;
        this.cells = cells;
    }

    /** Returns the id of this sheet's {@link SheetData}. */
    public int id() {
        return cells.current().id();
    }

    /** Returns the name of this sheet. */
    public String name() {
        return cells.shared.nameOf(cells);
    }

    /** Returns all that this sheet holds now, which is nothing while it is removed. */
    public SheetData data() {
        return cells.sheet.get();
    }

    /** Returns the widths and the hidden rows. It depends on no cell. */
    public SheetLayout layout() {
        return cells.layout.get();
    }

    /** Returns the current value of a cell, which may have spilled there. Looking at an empty one stores nothing. */
    public Value value(Address address) {
        Cell cell = cells.values.find(address.row(), address.column());
        if (cell != null) {
            Value value = CellErrors.read(cell);
            // A formula in a cycle fills nothing.
            return value instanceof Value.Fault fault
                            && fault.code() == ErrorCode.CYCLE
                            && data().contents().get(address) == null
                    ? Value.BLANK
                    : value;
        }
        return data().contents().get(address) != null
                ? cells.constant(address.row(), address.column())
                : unlessUnknown(values -> values.spills.valueAt(address)).orElse(Value.BLANK);
    }

    /** Returns the cells of the spill that starts in a cell or fills it, if there is one. */
    public Optional<Range> spill(Address address) {
        cells.sources.track(cells.sources.inUse() ? Range.of(address) : Range.ALL);
        if (!cells.sources.inUse()) {
            return Optional.empty();
        }
        return unlessUnknown(values -> {
                    if (cells.current().contents().get(address) == null) {
                        return values.spills.at(address);
                    }
                    ArrayFormula formula = cells.sources.get(address.row(), address.column()) == null
                            ? null
                            : values.at(address.row(), address.column()).array();
                    return formula == null ? null : formula.spill();
                })
                .map(ArrayFormula.Spill::range)
                .filter(range -> !range.isCell());
    }

    /** Returns the contents, and {@link Content.Constant#EMPTY} in each cell that a spill fills. All spills are worked out. */
    public Grid<Content> filled() {
        return filled(Range.ALL);
    }

    /** Tells whether a cell has a formula, or is empty and within reach of one that may spill. It evaluates nothing. */
    public boolean isCalculated(Address address) {
        Grid<Content> contents = data().contents();
        Content content = contents.get(address);
        return content != null
                ? !(content instanceof Content.Constant)
                : cells.sources.inUse()
                        && !cells.sources.reaching(Range.of(address), contents).isEmpty();
    }

    /** As {@link #filled()}, but works out only the spills that could touch a range. */
    public Grid<Content> filled(Range part) {
        GridBuilder<Content> filled = data().contents().draft();
        cells.sources.track(part);
        Stream<Address> inside = cells.sources.all().stream().filter(part::contains);
        for (Address source : Stream.concat(inside, cells.sources.reaching(part, data().contents()).stream())
                .distinct()
                .filter(source -> cells.sources.hasRoom(source, data().contents()))
                .toList()) {
            spill(source).ifPresent(range -> {
                for (int at = 1; at < range.size(); at++) {
                    Checkpoints.at(at);
                    filled.set(
                            source.row() + at / range.width(),
                            source.column() + at % range.width(),
                            Content.Constant.EMPTY);
                }
            });
        }
        return filled.finish();
    }

    /** Returns the format that a cell shows. One that has none and is filled by a spill takes the formula's implied one. */
    public NumberFormat format(Address address) {
        SheetData data = data();
        return data.format(
                address,
                data.contents().get(address) == null
                        ? spill(address).map(Range::first).orElse(address)
                        : address);
    }

    /** Says why the formula in a cell cannot be evaluated, if it cannot. */
    public Optional<String> obstacle(Address address) {
        Content content = data().content(address);
        if (content instanceof Content.Kept kept) {
            return Optional.of(kept.reason());
        }
        return content instanceof Content.Unreadable unreadable
                ? Optional.of(unreadable.reason())
                : Optional.ofNullable(content.computed())
                        .flatMap(formula -> formula.program().obstacle(cells.names()));
    }

    /** Returns what is read, unless that is null, in a cycle or outdated. */
    private <T> Optional<T> unlessUnknown(Function<SheetValues, @Nullable T> reading) {
        try {
            return Optional.ofNullable(cells.read(reading));
        } catch (CycleException | KeptFormulas.Outdated unknown) {
            return Optional.empty();
        }
    }

    /** Returns the value of a cell as its format shows it. */
    public String text(Address address) {
        return format(address).format(value(address), cells.shared.from1904);
    }

    /** Returns the text to edit for a cell. A plain number in a cell for dates or percentages is spelled as one. */
    public String input(Address address) {
        Content content = data().content(address);
        if (content instanceof Content.Constant constant
                && constant.value() instanceof Value.Numeric numeric
                && content.impliedFormat().equals(NumberFormat.GENERAL)) {
            NumberFormat format = data().format(address);
            double number = numeric.number();
            if (format.isPercentage()) {
                return Numbers.decimal(number)
                                .movePointRight(2)
                                .stripTrailingZeros()
                                .toPlainString() + "%";
            }
            if (format.isDate() && Day.exists(number, cells.shared.from1904)) {
                String code = number < 1 ? "hh:mm:ss" : number % 1 == 0 ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm:ss";
                return NumberFormat.of(code).format(numeric, cells.shared.from1904);
            }
        }
        return content instanceof Content.Constant constant && constant.value() instanceof Value.Numeric
                ? cells.shared.current().locale().editable(constant.input())
                : content.input(address, cells.names());
    }

    /**
     * Returns the values of a range and their totals, through the signal that formulas share. An edit under it costs
     * about log n. It is empty if a cell there is in a cycle or outdated.
     */
    public Optional<Table> values(Range range) {
        return unlessUnknown(values -> values.ranges.values(range));
    }

    /** Returns a look at a cell's node, if it has a formula or one has read it. Nothing is read or stored. */
    public Optional<NodeView> node(Address address) {
        return Optional.ofNullable(cells.values.find(address.row(), address.column()))
                .flatMap(cell -> (cells.values.spills.canReach(address)
                                ? cells.values.spills.signalAt(address)
                                : cell.signal())
                        .node());
    }

    /** Returns how many cells hold a formula. */
    public int formulaCount() {
        data();
        return cells.formulaCount();
    }

    /** Tells whether this cell's formula has had to run since the last edit, even if to the same result. */
    public boolean recomputed(Address address) {
        value(address);
        int revision = cells.shared.activity.revision();
        Cell cell = cells.values.find(address.row(), address.column());
        return cell != null && cell.ranAt(revision);
    }

    /**
     * Puts what a user typed into a cell. Empty text clears it.
     *
     * @throws FormulaException if it is a malformed formula
     */
    public void enter(Address address, String input) {
        if (!input.equals(Signals.untracked(() -> input(address)))) {
            enter(Range.of(address), address, input);
        }
    }

    /** Puts what a user typed into the cell {@code home}, and copies of it into the rest of a range. */
    public void enter(Range range, Address home, String input) {
        UnaryOperator<SheetData> typing = sheet -> Entering.enter(sheet, range, home, input, cells.shared.current());
        edit("Typing in " + range, range.isCell() ? typing : sheet -> UnseenCells.spare(sheet, typing));
    }

    /** Types rows of texts, as from another program, into the cells from {@code corner} on. */
    public void paste(Address corner, List<List<String>> rows) {
        edit("Paste", sheet -> Entering.enter(sheet, corner, rows, cells.shared.current()));
    }

    /** Copies cells from a sheet of this workbook, as it was when they were copied. See {@link Copying#pasted}. */
    public void paste(Range selection, SheetData from, Range source) {
        editShown("Paste", sheet -> Copying.paste(sheet, selection, from, source));
    }

    /** Moves cells of this or another sheet to {@code corner}. References to them follow. */
    public void move(SheetRange source, Address corner) {
        workbook.edit("Move", book -> Moving.apply(book, source, id(), corner));
    }

    /** Continues the cells of {@code source} over {@code whole}, as dragging the fill handle does. */
    public void fill(Range source, Range whole) {
        editShown("Fill", sheet -> Copying.fill(sheet, source, whole, cells.shared.from1904));
    }

    /** Empties the cells of a range, and leaves their formats. */
    public void clear(Range range) {
        editShown("Clear " + range, sheet -> Entering.clear(sheet, range));
    }

    /** Gives the cells of a range a number format. */
    public void format(Range range, NumberFormat format) {
        editShown("Format " + range, sheet -> Formatting.format(sheet, range, format));
    }

    /** Sets the width of the columns of a range, in characters. */
    public void setWidth(Range columns, double width) {
        edit("Column width", sheet -> sheet.with(sheet.layout().withWidth(columns, width)));
    }

    /** Inserts or deletes rows or columns. References to the cells that move follow them. */
    public void shift(Shift shift) {
        String label = (shift.count() > 0 ? "Insert " : "Delete ")
                + shift.axis().name().toLowerCase(Locale.ROOT);
        workbook.edit(label, book -> Shifting.apply(book, id(), shift));
    }

    /** Renames this sheet, in all formulas too. */
    public void rename(String name) {
        workbook.edit("Rename sheet", book -> SheetOperations.rename(book, id(), name));
    }

    /** Moves this sheet so that it has this index among the workbook's. */
    public void moveTo(int index) {
        workbook.edit("Move sheet", book -> SheetOperations.move(book, id(), index));
    }

    /** Removes this sheet. References to it become {@code #REF!}. */
    public void remove() {
        workbook.edit("Remove sheet", book -> SheetOperations.remove(book, id()));
    }

    /** Makes any change to a range, but spares the cells in it that do not show, such as filtered rows. */
    public void editShown(String label, UnaryOperator<SheetData> change) {
        edit(label, sheet -> UnseenCells.spare(sheet, change));
    }

    /** Makes any change to this sheet as one step with this label. */
    public void edit(String label, UnaryOperator<SheetData> change) {
        workbook.edit(label, book -> book.with(change.apply(book.sheet(id()))));
    }
}
