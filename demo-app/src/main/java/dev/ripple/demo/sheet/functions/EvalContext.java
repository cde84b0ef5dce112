package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.TableDefinition;
import dev.ripple.demo.sheet.formula.Target;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The cell that a formula runs in, and all that it can reach from there. Whatever it asks for is a dependency. Any read
 * may throw, as when it meets a cycle, and what it throws must pass.
 */
public interface EvalContext extends NameLookup {
    /** Returns the row of the cell. */
    int row();

    /** Returns the column of the cell. */
    int column();

    /** Returns the value of a cell on the same sheet. */
    Value cell(int row, int column);

    /** Returns an {@link Area}, a {@link Union} for a run of sheets, or an error if there is no such sheet. */
    Operand refer(Target target);

    /** Returns the table with this name, or for no name the one that holds the cell, or null. */
    @Nullable TableDefinition table(String name);

    /** Returns cells of the sheet with this id. */
    Area area(int sheet, Range range);

    /** Evaluates a part of the formula as a signal of its own, kept for an equal key, so that the engine finds its cycles. */
    Operand apart(Object key, Supplier<Operand> part);

    /** Evaluates a part that needs as much Java stack as so many more plain formulas would. */
    Operand deeply(int levels, Supplier<Operand> part);

    /** Tells whether day 0 is 1 January 1904, not the day before 1 January 1900. */
    boolean from1904();

    /** Returns the local time, to the second. */
    LocalDateTime now();

    /** Returns the local time at the start of today. */
    LocalDateTime today();

    /** Returns a count that goes up by one in each period. */
    long ticks(Duration period);

    /** Returns how far the mouse is from the left of the grid. */
    double mouseX();

    /** Returns how far the mouse is from the top of the grid. */
    double mouseY();

    /** Returns a number from 0 up to 1, which is another for each cell, each {@code draw} and each recalculation. */
    double random(long draw);
}
