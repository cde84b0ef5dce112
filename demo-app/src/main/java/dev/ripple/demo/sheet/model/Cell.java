package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.DefinedName;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.Target;
import dev.ripple.demo.sheet.functions.Area;
import dev.ripple.demo.sheet.functions.EvalContext;
import dev.ripple.demo.sheet.functions.Program;
import dev.ripple.demo.sheet.functions.Union;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.Extensions;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One signal, named for its address, that holds a value or follows a formula. Its readers stay through edits. */
final class Cell implements EvalContext {
    private final SheetSignals sheet;
    private final int row;
    private final int column;
    private final Var<Value> signal;
    private @Nullable Map<Object, Signal<Operand>> parts;
    private int ranAt = -1;

    Cell(SheetSignals sheet, int row, int column, Value value) {
        this.sheet = sheet;
        this.row = row;
        this.column = column;
        signal = Extensions.namedBy(Var.of(value), this::name);
    }

    private String name() {
        return sheet.nameOf(Range.of(new Address(row, column)));
    }

    Signal<Value> signal() {
        return signal;
    }

    /** Throws if the cell is in a cycle or outdated, or reads one that is. */
    Value get() {
        return signal.get();
    }

    boolean ranAt(int revision) {
        return ranAt == revision;
    }

    void fill(Content content) {
        parts = null;
        if (content instanceof Content.Constant constant) {
            signal.set(constant.value());
        } else {
            signal.define(() -> evaluate(content));
        }
    }

    private Value evaluate(Content content) {
        ranAt = sheet.shared.activity.noteRun(ranAt);
        if (content instanceof Content.Computed computed) {
            return computed.program().run(this, computed.array());
        }
        var address = new Address(row, column);
        if (content instanceof Content.Kept kept) {
            return KeptFormulas.value(kept, sheet, address);
        }
        return ErrorCode.SYNTAX.because(
                "The formula in " + address + " cannot be read. " + ((Content.Unreadable) content).reason());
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
        return sheet.at(otherRow, otherColumn).get();
    }

    @Override
    public Operand refer(Target target) {
        Sheets named = target.sheets();
        if (named == null) {
            return new SheetArea(sheet, target.range());
        }
        List<SheetSignals> run = sheet.shared.sheets(named);
        if (run.isEmpty()) {
            return ErrorCode.REF.because("There is no sheet for " + target + ".");
        }
        return named.isOne()
                ? new SheetArea(run.get(0), target.range())
                : new Union(run.stream()
                        .<Area>map(each -> new SheetArea(each, target.range()))
                        .toList());
    }

    @Override
    public @Nullable Program name(@Nullable String sheetName, String name) {
        List<SheetSignals> scope = sheetName == null ? List.of(sheet) : sheet.shared.sheets(Sheets.of(sheetName));
        DefinedName defined = scope.isEmpty()
                ? null
                : sheet.shared.names.get().find(scope.get(0).current().id(), name);
        return defined == null ? null : defined.program();
    }

    @Override
    public Operand apart(Object key, Supplier<Operand> part) {
        if (parts == null) {
            parts = new HashMap<>(4);
        }
        return parts.computeIfAbsent(key, absent -> Extensions.namedBy(Signal.computed(part), this::name))
                .get();
    }

    @Override
    public Operand deeply(int levels, Supplier<Operand> part) {
        return Extensions.weighing(levels, part);
    }

    @Override
    public boolean from1904() {
        return sheet.shared.from1904;
    }

    @Override
    public LocalDateTime now() {
        return sheet.shared.live.now();
    }

    @Override
    public LocalDateTime today() {
        return sheet.shared.live.today();
    }

    @Override
    public long ticks(Duration period) {
        return sheet.shared.live.ticks(period);
    }

    @Override
    public double mouseX() {
        return sheet.shared.live.mouseX();
    }

    @Override
    public double mouseY() {
        return sheet.shared.live.mouseY();
    }

    @Override
    public double random(long draw) {
        long place = ((long) sheet.current().id() * Address.COLUMNS + column) * Address.ROWS + row;
        return sheet.shared.live.random(place, draw);
    }
}
