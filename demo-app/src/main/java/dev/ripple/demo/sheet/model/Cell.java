package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Names;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.TableDefinition;
import dev.ripple.demo.sheet.formula.Target;
import dev.ripple.demo.sheet.functions.Area;
import dev.ripple.demo.sheet.functions.EvalContext;
import dev.ripple.demo.sheet.functions.Program;
import dev.ripple.demo.sheet.functions.Shape;
import dev.ripple.demo.sheet.functions.Union;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.CycleException;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One signal, named for its address, that holds a value or follows a formula. Its readers stay through edits. */
final class Cell implements EvalContext {
    final SheetValues values;
    private final int row;
    private final int column;
    /** A Var, but in a later {@link SpillPasses pass}. */
    private final Signal<Value> signal;

    private @Nullable Map<Object, Signal<Operand>> parts;
    private @Nullable ArrayFormula array;
    private int ranAt = -1;

    Cell(SheetValues values, int row, int column) {
        this.values = values;
        this.row = row;
        this.column = column;
        signal = Extensions.namedBy(
                values.pass == 0 ? Var.of(values.sheet.constant(row, column)) : Signal.<Value>computed(this::retry),
                this::name);
    }

    Address address() {
        return new Address(row, column);
    }

    private String name() {
        return values.nameOf(Range.of(address()), values.spills.canReach(address()) ? "content" : "");
    }

    Signal<Value> signal() {
        return signal;
    }

    /** Throws if the cell is in a cycle or outdated, or reads one that is. */
    Value get() {
        Value value = signal.get();
        return value instanceof Value.Blank ? values.spills.sharedValueAt(row, column) : value;
    }

    boolean ranAt(int revision) {
        return ranAt == revision;
    }

    void noteRun() {
        ranAt = values.shared.activity.noteRun(ranAt);
    }

    /** Gives the cell a content. The shape is that of a formula that may spill, and else null. */
    void fill(Content content, @Nullable Shape shape) {
        parts = null;
        array = null;
        if (content instanceof Content.Constant) {
            writable().set(values.sheet.constant(row, column));
            return;
        }
        if (shape != null || (content instanceof Content.ArrayPart part && part.down() == 0 && part.right() == 0)) {
            array = ArrayFormula.of(this, content, shape != null);
        }
        writable().define(() -> evaluate(content));
    }

    /** Makes the readers of a blank cell read it again, now that something may spill there. */
    void mayBeSpilledOn() {
        writable().mutate(blank -> {});
    }

    private Var<Value> writable() {
        return (Var<Value>) signal;
    }

    private Cell original() {
        return values.pass == 0 ? this : values.sheet.values.at(row, column);
    }

    Content content() {
        return values.sheet.content(address());
    }

    /** Returns the formula of many values that starts here, or null, and depends on that. */
    @Nullable ArrayFormula array() {
        content();
        ArrayFormula first = original().array;
        if (values.pass > 0 && (array == null || !array.repeats(first))) {
            array = first == null ? null : first.repeatedIn(this);
        }
        return array;
    }

    private Value retry() {
        try {
            return original().signal.get();
        } catch (CycleException maybeFalse) {
            array();
            return evaluate(content());
        }
    }

    private Value evaluate(Content content) {
        if (array != null && content instanceof Content.Computed) {
            return values.sheet.asDisplayed(row, column, array.shown());
        }
        noteRun();
        if (content instanceof Content.Computed computed) {
            return values.sheet.asDisplayed(
                    row, column, computed.program().run(this, computed.mode() != Content.Mode.PLAIN));
        }
        if (content instanceof Content.Kept kept) {
            return KeptFormulas.value(kept, values, address());
        }
        if (content instanceof Content.ArrayPart part) {
            ArrayFormula whole =
                    values.at(row - part.down(), column - part.right()).array();
            return whole == null
                    ? ErrorCode.REF.because("The first cell of this array formula is gone.")
                    : values.sheet.asDisplayed(row, column, whole.result().get(part.down(), part.right()));
        }
        return ErrorCode.SYNTAX.because(
                "The formula in " + address() + " cannot be read. " + ((Content.Unreadable) content).reason());
    }

    @Override
    public int row() {
        return row;
    }

    @Override
    public int column() {
        return column;
    }

    @Override
    public Value cell(int otherRow, int otherColumn) {
        return values.at(otherRow, otherColumn).get();
    }

    @Override
    public Operand refer(Target target) {
        Sheets named = target.sheets();
        if (named == null) {
            return new SheetArea(values, target.range());
        }
        List<SheetSignals> run = values.shared.sheets(named);
        if (run.isEmpty()) {
            return ErrorCode.REF.because("There is no sheet for " + target + ".");
        }
        return named.isOne()
                ? new SheetArea(run.get(0).values(values.pass), target.range())
                : new Union(run.stream()
                        .map(each -> area(each.current().id(), target.range()))
                        .toList());
    }

    @Override
    public Area area(int sheet, Range range) {
        return new SheetArea(values.shared.cells(sheet).values(values.pass), range);
    }

    @Override
    public @Nullable Program name(@Nullable String sheetName, String name) {
        List<SheetSignals> scope =
                sheetName == null ? List.of(values.sheet) : values.shared.sheets(Sheets.of(sheetName));
        return scope.isEmpty()
                ? null
                : values.shared.names.get().program(scope.get(0).current().id(), name);
    }

    @Override
    public @Nullable TableDefinition table(String name) {
        Names names = values.shared.names.get();
        return name.isEmpty() ? names.tableAt(values.sheet.current().id(), address()) : names.table(name);
    }

    @Override
    public Operand apart(Object key, Supplier<Operand> part) {
        if (parts == null) {
            parts = new HashMap<>(4);
        }
        return parts.computeIfAbsent(
                        key, absent -> values.helper(Range.of(address()), "defined name", part, Objects::equals))
                .get();
    }

    @Override
    public Operand deeply(int levels, Supplier<Operand> part) {
        return Extensions.weighing(levels, part);
    }

    @Override
    public boolean from1904() {
        return values.shared.from1904;
    }

    @Override
    public LocalDateTime now() {
        return values.shared.live.now();
    }

    @Override
    public LocalDateTime today() {
        return values.shared.live.today();
    }

    @Override
    public long ticks(Duration period) {
        return values.shared.live.ticks(period);
    }

    @Override
    public double mouseX() {
        return values.shared.live.mouseX();
    }

    @Override
    public double mouseY() {
        return values.shared.live.mouseY();
    }

    @Override
    public double random(long draw) {
        long place = ((long) values.sheet.current().id() * Address.COLUMNS + column) * Address.ROWS + row;
        return values.shared.live.random(place, draw);
    }
}
