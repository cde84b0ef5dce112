package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.functions.Reference;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.Signal;
import java.util.ArrayList;
import java.util.List;

/**
 * A range that a formula reads. One computed lists its filled cells. Filling a cell elsewhere leaves that list equal,
 * so the change stops there and the formula is spared.
 */
final class Area implements Reference {
    private final Signal<List<Cell>> cells;

    Area(Range range, Signal<CellIndex> index) {
        cells = index.map(all -> all.within(range)).named(range.toString());
    }

    @Override
    public Value value() {
        return ErrorCode.VALUE.because(
                "The range " + cells.name() + " is used where one value is needed. Did you mean SUM?");
    }

    @Override
    public List<Value> values() {
        List<Cell> members = cells.get();
        var values = new ArrayList<Value>(members.size());
        for (Cell cell : members) {
            values.add(cell.value());
        }
        return values;
    }
}
