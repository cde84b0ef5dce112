package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.functions.NameLookup;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Gathers the cells of one sheet of a file. */
public final class SheetBuilder {

    private final int id;
    private final String name;
    private final GridBuilder<Content> contents = Grid.<Content>empty().draft();
    private final GridBuilder<Style> styles = Grid.<Style>empty().draft();
    private final GridBuilder<Value> results = Grid.<Value>empty().draft();
    /** The formulas that may have to be kept, which only the whole book can tell. */
    private final Set<Address> doubtful = new LinkedHashSet<>();

    /** The typed formulas that are no copies of the one above. */
    private final List<Address> typed = new ArrayList<>();

    private SheetLayout layout = SheetLayout.PLAIN;

    SheetBuilder(int id, String name) {
        this.id = id;
        this.name = name;
    }

    /** Fills a cell as typing would. A formula that cannot be evaluated is an error. */
    @SuppressWarnings("ReferenceEquality") // Copies of a formula are one object.
    public void put(Address address, Content content) {
        if (content instanceof Content.Computed
                && (address.row() == 0 || content != contents.get(address.row() - 1, address.column()))) {
            typed.add(address);
        }
        boolean empty = content instanceof Content.Constant constant && constant.value() instanceof Value.Blank;
        contents.set(address.row(), address.column(), empty ? null : content);
    }

    /** Fills a cell with a formula. The result that the file holds, if any, is used only if it cannot be evaluated. */
    public void putFormula(Address address, Content formula, @Nullable Value result) {
        contents.set(address.row(), address.column(), formula);
        results.set(address.row(), address.column(), result);
        if (!(formula instanceof Content.Computed computed)
                || computed.program().obstacle(NameLookup.NONE).isPresent()
                || computed.program().usesNames()) {
            doubtful.add(address);
        }
    }

    /**
     * Fills one of the cells of an array formula, a spill or a data table. The formula is as it is in the first of them.
     * A spill that can be evaluated keeps only that cell.
     */
    public void putArrayCell(Address address, Range array, Content formula, @Nullable Value result) {
        putFormula(address, Content.ArrayPart.of(formula, array, address), result);
    }

    /** Gives a cell a style. */
    public void style(Address address, Style style) {

        styles.set(address.row(), address.column(), style);
    }

    /** Sets what the columns and rows are like. */
    public void layout(SheetLayout next) {
        layout = next;
    }

    SheetData data() {
        var sheet = new SheetData(id, name, contents.finish(), styles.finish(), layout, List.of());
        return InheritedFormats.ofAll(sheet, typed);
    }

    /** Returns the values of all cells as the file has them. */
    Grid<Value> savedValues() {
        GridBuilder<Value> all = results.finish().draft();
        contents.finish().forEach(Range.ALL, (row, column, content) -> {
            if (content instanceof Content.Constant constant) {
                all.set(row, column, constant.value());
            }
        });
        return all.finish();
    }

    SheetData withKept(WorkbookData book, IntFunction<Grid<Value>> savedValues) {
        SheetData sheet = book.sheet(id);
        GridBuilder<Content> next = sheet.contents().draft();
        var byFirstCell = new HashMap<Address, Inputs>();
        for (Address address : doubtful) {
            Content source = sheet.content(address);
            Range cells = source.cells(address);
            Inputs inputs = cells.isCell()
                    ? Inputs.of(source, sheet, cells, book)
                    : byFirstCell.computeIfAbsent(cells.first(), first -> Inputs.of(source, sheet, cells, book));
            String reason = inputs.obstacle();
            Content.Computed formula = source.computed();
            if (reason != null) {
                var saved = Saved.of(results.get(address.row(), address.column()), inputs, savedValues);
                next.set(address.row(), address.column(), new Content.Kept(source, reason, saved));
            } else if (formula != null && formula.mode() == Content.Mode.SPILLING) {
                next.set(address.row(), address.column(), address.equals(cells.first()) ? formula : null);
            }
        }
        return sheet.with(next.finish(), sheet.styles());
    }
}
