package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.functions.Operand;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A sparse grid of cells, each a Ripple signal. The sheet keeps no list of dependents and looks for no cycles: reading
 * a value is all it takes. A computed or an effect that calls one of the reading methods is kept up to date.
 *
 * <p>Edits may be batched. Do not make them in a transaction, which would restore the values but not what was typed.
 */
public final class Sheet {
    private final String name;
    private final Activity activity;
    /** Announces a change when a cell is filled for the first time. */
    private final Var<CellIndex> index = Var.of(new CellIndex()).named("filled cells");

    private final Var<Address> extent = Var.of(new Address(0, 0)).named("extent");
    private int formulaCount;

    Sheet(String name, Activity activity) {
        this.name = name;
        this.activity = activity;
    }

    /** Returns the name of this sheet. */
    public String name() {
        return name;
    }

    /**
     * Puts what a user typed into a cell. Empty text clears it.
     *
     * @throws FormulaException if it is a malformed formula, in which case nothing changes
     */
    public void enter(Address address, String input) {
        put(address, Content.typed(input));
    }

    /** Puts content from a file into a cell. A malformed formula is kept, so that it is not lost, and is an error. */
    public void load(Address address, Content content) {
        try {
            put(address, content);
        } catch (FormulaException malformed) {
            Value error = ErrorCode.SYNTAX.because(
                    "The formula in " + address + " cannot be read. " + malformed.getMessage());
            edit(address, cell -> cell.follow(content, () -> error, activity));
        }
    }

    private void put(Address address, Content content) {
        if (content.equals(Signals.untracked(() -> content(address)))) {
            return;
        }
        if (content instanceof Content.Constant constant) {
            edit(address, cell -> cell.hold(constant));
        } else {
            Operand body = new Compiler(index, address).compile(content.input());
            edit(address, cell -> cell.follow(content, body, activity));
        }
    }

    private void edit(Address address, Consumer<Cell> change) {
        Cell cell = index.peek().findOrCreate(address);
        Signals.batch(() -> {
            activity.noteEdit();
            formulaCount -= cell.content() instanceof Content.Formula ? 1 : 0;
            if (cell.everFilled()) {
                change.accept(cell);
            } else {
                index.mutate(cells -> change.accept(cell));
                extent.update(end ->
                        new Address(Math.max(end.row(), address.row()), Math.max(end.column(), address.column())));
            }
            formulaCount += cell.content() instanceof Content.Formula ? 1 : 0;
        });
    }

    /** Returns the current value of a cell. Looking at an empty one stores nothing. */
    public Value value(Address address) {
        Cell cell = index.peek().find(address);
        if (cell == null) {
            index.get();
            return Value.BLANK;
        }
        return cell.value();
    }

    /** Returns the signal of a cell. Unlike {@link #value}, it fails with the {@code CycleException} of a member. */
    public Signal<Value> signal(Address address) {
        return index.peek().findOrCreate(address).signal().asReadOnly();
    }

    /** Returns a look at a cell's node, if it has been filled or a formula names it. Nothing is read or stored. */
    public Optional<NodeView> node(Address address) {
        return Optional.ofNullable(index.peek().find(address))
                .flatMap(cell -> cell.signal().node());
    }

    /** Returns how many cells hold a formula. */
    public int formulaCount() {
        activity.revision();
        return formulaCount;
    }

    /** Returns what was put into a cell. */
    public Content content(Address address) {
        activity.revision();
        Cell cell = index.peek().find(address);
        return cell == null ? Content.EMPTY : cell.content();
    }

    /** Returns the last row and the last column that have ever been filled, or A1. */
    public Address extent() {
        return extent.get();
    }

    /** Tells whether this cell's formula has had to run since the last edit, even if to the same result. */
    public boolean recomputed(Address address) {
        value(address);
        int revision = activity.revision();
        Cell cell = index.peek().find(address);
        return cell != null && cell.ranAt(revision);
    }

    /** Returns the filled cells of a range, row by row, as a snapshot that any thread may read. */
    public List<Entry> entries(Range range) {
        activity.revision();
        return index.peek().within(range).stream()
                .filter(cell -> !cell.content().equals(Content.EMPTY))
                .map(cell -> new Entry(cell.address(), cell.content()))
                .toList();
    }

    /** A filled cell. */
    public record Entry(Address address, Content content) {}
}
