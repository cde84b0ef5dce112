package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.value.Value;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Gathers the cells of one sheet of a file. */
public final class SheetBuilder {
    private static final String ARRAY = "This spreadsheet does not evaluate formulas that fill several cells.";

    private final int id;
    private final String name;
    private final GridBuilder<Content> contents = Grid.<Content>empty().draft();
    private final GridBuilder<Style> styles = Grid.<Style>empty().draft();
    private final GridBuilder<Value> results = Grid.<Value>empty().draft();
    /** The formulas that may have to be kept, which only the whole book can tell. */
    private final Set<Address> doubtful = new LinkedHashSet<>();

    private final Map<Address, Range> arrays = new HashMap<>();
    private SheetLayout layout = SheetLayout.PLAIN;

    SheetBuilder(int id, String name) {
        this.id = id;
        this.name = name;
    }

    /** Fills a cell. A formula that cannot be evaluated is an error, unless {@link #putFormula} is used. */
    public void put(Address address, Content content) {
        boolean empty = content instanceof Content.Constant constant && constant.value() instanceof Value.Blank;
        contents.set(address.row(), address.column(), empty ? null : content);
    }

    /** Fills a cell with a formula. The result that the file holds, if any, is used only if it cannot be evaluated. */
    public void putFormula(Address address, Content formula, @Nullable Value result) {
        put(address, formula);
        results.set(address.row(), address.column(), result);
        if (!(formula instanceof Content.Computed computed)
                || computed.program().obstacle().isPresent()
                || computed.program().usesNames()) {
            doubtful.add(address);
        }
    }

    /** Fills one of the cells of an array formula or a data table. The formula is as it is in the first of them. */
    public void putArrayCell(Address address, Range array, Content formula, @Nullable Value result) {
        putFormula(address, formula, result);
        arrays.put(address, array);
        doubtful.add(address);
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
        return new SheetData(id, name, contents.finish(), styles.finish(), layout, List.of());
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
        for (Address address : doubtful) {
            Content source = sheet.content(address);
            Range array = arrays.get(address);
            Inputs inputs = Inputs.of(source, sheet, array == null ? Range.of(address) : array, book);
            String reason = inputs.obstacle() == null && array != null ? ARRAY : inputs.obstacle();
            if (reason != null) {
                List<SheetRange> places = inputs.places();
                var saved = new Saved(
                        results.get(address.row(), address.column()),
                        places == null
                                ? null
                                : places.stream()
                                        .map(place ->
                                                new Saved.Input(savedValues.apply(place.sheetId()), place.range()))
                                        .toList(),
                        inputs.definitions());
                next.set(address.row(), address.column(), new Content.Kept(source, reason, saved, address, array));
            }
        }
        return sheet.with(next.finish(), sheet.styles());
    }
}
