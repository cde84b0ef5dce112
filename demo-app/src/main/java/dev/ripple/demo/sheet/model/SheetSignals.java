package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.book.SheetLayout;
import dev.ripple.demo.sheet.book.Style;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.functions.NameLookup;
import dev.ripple.demo.sheet.functions.Program;
import dev.ripple.demo.sheet.functions.Shape;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.CycleException;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Trigger;
import dev.ripple.signals.Var;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The signals of what one sheet holds, which follow each edit. Those of its values are {@link SheetValues}. */
final class SheetSignals {
    final WorkbookSignals shared;
    final SheetValues values;
    final SpillSources sources = new SpillSources();
    final Var<SheetData> sheet;
    final Var<TreeSet<Address>> subtotals = Var.of(new TreeSet<Address>()).named("subtotals");
    final Var<SheetLayout> layout = Var.of(SheetLayout.PLAIN).named("layout");

    private final Map<Integer, SheetValues> laterPasses = new HashMap<>();
    private final Var<Grid<Style>> styles = Var.of(Grid.<Style>empty()).named("styles");
    private final Map<Address, Trigger> refills = new HashMap<>();
    private final EmptyRanges vacancies = new EmptyRanges();
    /** A copy that formulas can read without depending on it. */
    private SheetData current;

    private String prefix;
    private int formulaCount;
    /** Most columns hold copies of one formula, so the last answer of {@link #spillShape} is kept. */
    private @Nullable Program shaped;

    private @Nullable Shape shape;

    SheetSignals(WorkbookSignals shared, int id, String name) {
        this.shared = shared;
        values = new SheetValues(this, shared, 0);
        current = SheetData.empty(id, name);
        prefix = prefix();
        sheet = Var.of(current).named("sheet");
    }

    SheetData current() {
        return current;
    }

    int formulaCount() {
        return formulaCount;
    }

    /** Most workbooks have one sheet, so the signals of the first go without its name. */
    private String prefix() {
        return current.id() == 0 ? "" : Sheets.of(current.name()).prefix();
    }

    String nameOf(Range range) {
        return prefix.isEmpty() ? range.toString() : prefix + range;
    }

    /** Returns the names as this sheet's formulas see them, and depends on them. */
    NameLookup names() {
        shared.names.get();
        return shared.current().namesOn(current.id());
    }

    SheetValues values(int pass) {
        return pass == 0 ? values : laterPasses.computeIfAbsent(pass, absent -> new SheetValues(this, shared, pass));
    }

    /** Reads values, and once more in the last pass if that meets a cycle. It throws only if the cycle is real. */
    <T extends @Nullable Object> T read(Function<SheetValues, T> reading) {
        try {
            return reading.apply(values);
        } catch (CycleException maybeFalse) {
            return reading.apply(values(shared.passes.last()));
        }
    }

    /** Returns a cell's content, and depends on that alone. */
    Content content(Address cell) {
        refills.computeIfAbsent(cell, absent -> Trigger.create().named("content"))
                .track();
        return current.content(cell);
    }

    /** Returns the value that was put into a cell, or else a blank. */
    Value constant(int row, int column) {
        return current.contents().get(row, column) instanceof Content.Constant constant
                ? rounded(row, column, constant.value())
                : Value.BLANK;
    }

    /** Returns a result as its cell holds it, which in some workbooks depends on the cell's format. */
    Value asDisplayed(int row, int column, Value result) {
        if (shared.asDisplayed) {
            styles.get();
            layout.get();
        }
        return rounded(row, column, result);
    }

    private Value rounded(int row, int column, Value value) {
        return shared.asDisplayed && value instanceof Value.Numeric numeric
                ? Value.of(current.format(new Address(row, column)).round(numeric.number()))
                : value;
    }

    boolean isVacant(Range range) {
        return vacancies.isVacant(range, current.contents());
    }

    /** Writes to the signals of the cells that differ in {@code next}. Call it in a batch. */
    void follow(SheetData next, boolean namesChanged) {
        SheetData old = current;
        current = next;
        sheet.set(next);
        layout.set(next.layout());
        prefix = prefix();
        styles.set(next.styles());
        boolean couldSpill = sources.inUse();
        shaped = null;
        if (shared.calculates) {
            old.contents().forEachChange(next.contents(), this::change);
        }
        if (namesChanged) {
            values.forEachMade(this::reshape);
        }
        sources.publish();
        if (sources.inUse() && !couldSpill) {
            vacancies.fillAll();
            values.forEachMade((row, column, cell) -> {
                if (current.contents().get(row, column) == null) {
                    cell.mayBeSpilledOn();
                }
            });
        }
        if (shared.asDisplayed
                && !(old.styles().equals(next.styles()) && old.layout().equals(next.layout()))) {
            values.forEachMade((row, column, cell) -> {
                if (current.contents().get(row, column) instanceof Content.Constant constant) {
                    cell.fill(constant, null);
                }
            });
        }
    }

    /** What its names stand for decides whether a formula may spill. */
    private void reshape(int row, int column, Cell cell) {
        if (current.contents().get(row, column) instanceof Content.Computed computed
                && computed.program().usesNames()
                && !Objects.equals(spillShape(computed), sources.get(row, column))) {
            change(row, column, computed, computed);
        }
    }

    /** Returns the shape of a formula that may spill, and null for any other content. */
    @SuppressWarnings("ReferenceEquality") // A program has no other equality.
    private @Nullable Shape spillShape(@Nullable Content content) {
        if (!(content instanceof Content.Computed computed) || computed.mode() != Content.Mode.SPILLING) {
            return null;
        }
        if (computed.program() != shaped) {
            shaped = computed.program();
            Shape found = shaped.shape(shared.current().namesOn(current.id()));
            shape = found.isMany() ? found : null;
        }
        return shape;
    }

    private void change(int row, int column, @Nullable Content old, @Nullable Content next) {
        formulaCount += (isFormula(next) ? 1 : 0) - (isFormula(old) ? 1 : 0);
        if (old == null) {
            vacancies.fill(row, column);
        }
        if (isSubtotal(old) != isSubtotal(next)) {
            var address = new Address(row, column);
            subtotals.mutate(isSubtotal(next) ? all -> all.add(address) : all -> all.remove(address));
        }
        Trigger refill = refills.isEmpty() ? null : refills.remove(new Address(row, column));
        if (refill != null) {
            refill.fire();
        }
        Shape spilling = spillShape(next);
        sources.put(row, column, spilling, (old == null) != (next == null));
        Cell cell = values.find(row, column);
        if (cell == null && isFormula(next)) {
            cell = values.at(row, column);
            if (shared.activity.hasEdits()) {
                // A Var that no computed has read is in no graph, so a trace would miss its first formula.
                Signal.computed(cell.signal()).peek();
            }
        }
        if (cell != null) {
            cell.fill(next == null ? Content.Constant.EMPTY : next, spilling);
        }
    }

    private static boolean isFormula(@Nullable Content content) {
        return content != null && !(content instanceof Content.Constant);
    }

    private static boolean isSubtotal(@Nullable Content content) {
        Content.Computed formula = content == null ? null : content.computed();
        return formula != null && formula.program().isSubtotal();
    }
}
