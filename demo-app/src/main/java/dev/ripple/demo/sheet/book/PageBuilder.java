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
public final class PageBuilder {
    private static final String ARRAY = "This spreadsheet does not evaluate formulas that fill several cells.";

    private final int id;
    private final String name;
    private final GridDraft<Content> contents = Grid.<Content>empty().draft();
    private final GridDraft<Style> styles = Grid.<Style>empty().draft();
    private final GridDraft<Value> results = Grid.<Value>empty().draft();
    /** The formulas that may have to be kept, which only the whole book can tell. */
    private final Set<Address> doubtful = new LinkedHashSet<>();

    private final Map<Address, Range> arrays = new HashMap<>();
    private Layout layout = Layout.PLAIN;

    PageBuilder(int id, String name) {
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
    public void layout(Layout next) {
        layout = next;
    }

    Page page() {
        return new Page(id, name, contents.finish(), styles.finish(), layout, List.of());
    }

    /** Returns the values of all cells as the file has them. */
    Grid<Value> savedValues() {
        GridDraft<Value> all = results.finish().draft();
        contents.finish().forEach(Range.ALL, (row, column, content) -> {
            if (content instanceof Content.Constant constant) {
                all.set(row, column, constant.value());
            }
        });
        return all.finish();
    }

    Page withKept(Book book, IntFunction<Grid<Value>> savedValues) {
        Page page = book.page(id);
        GridDraft<Content> next = page.contents().draft();
        for (Address address : doubtful) {
            Content source = page.content(address);
            Range array = arrays.get(address);
            Inputs inputs = Inputs.of(source, page, array == null ? Range.of(address) : array, book);
            String reason = inputs.obstacle() == null && array != null ? ARRAY : inputs.obstacle();
            if (reason != null) {
                List<Place> places = inputs.places();
                var saved = new Saved(
                        results.get(address.row(), address.column()),
                        places == null
                                ? null
                                : places.stream()
                                        .map(place -> new Saved.Input(savedValues.apply(place.page()), place.range()))
                                        .toList(),
                        inputs.definitions());
                next.set(address.row(), address.column(), new Content.Kept(source, reason, saved, address, array));
            }
        }
        return page.with(next.finish(), page.styles());
    }
}
