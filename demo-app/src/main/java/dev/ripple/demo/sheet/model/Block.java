package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.book.GridBuilder;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.functions.Checkpoints;
import dev.ripple.demo.sheet.functions.Summary;
import dev.ripple.demo.sheet.functions.Table;
import dev.ripple.demo.sheet.value.Value;
import java.util.Locale;

/** The values of a range at one moment. Larger blocks share the smaller ones that they are made of. */
abstract sealed class Block implements Table {
    final Range range;

    private Block(Range range) {
        this.range = range;
    }

    /** Takes a place on the sheet. */
    abstract Value at(int row, int column);

    /** Gives places on the sheet, row by row only if the block is a single row or column. */
    abstract void visit(Visitor visitor);

    void addTo(Summary total) {
        total.add(summary());
    }

    @Override
    public final int height() {
        return range.height();
    }

    @Override
    public final int width() {
        return range.width();
    }

    @Override
    public final Value get(int row, int column) {
        return at(range.first().row() + row, range.first().column() + column);
    }

    @Override
    public final void forEach(Visitor visitor) {
        int top = range.first().row();
        int left = range.first().column();
        if (width() == 1 || height() == 1 || this instanceof Few) {
            visit((row, column, value) -> {
                Checkpoints.at(row - top + column - left);
                visitor.visit(row - top, column - left, value);
            });
        } else {
            GridBuilder<Value> sorted = Grid.<Value>empty().draft();
            visit((row, column, value) -> {
                Checkpoints.at(row - top);
                sorted.set(row - top, column - left, value);
            });
            sorted.finish().forEach(Range.ALL, visitor::visit);
        }
    }

    /** Says what the visualiser shows as the value of a range. */
    @Override
    public final String toString() {
        int filled = summary().filled();
        return String.format(Locale.ROOT, filled == 1 ? "%,d value" : "%,d values", filled);
    }

    /** The values of a few cells, row by row, or none at all if the range is empty. */
    static final class Few extends Block {
        private final Value[] values;

        Few(Range range, Value... values) {
            super(range);
            this.values = values;
        }

        @Override
        Value at(int row, int column) {
            return values.length == 0
                    ? Value.BLANK
                    : values[
                            (row - range.first().row()) * width()
                                    + column
                                    - range.first().column()];
        }

        @Override
        void visit(Visitor visitor) {
            int row = range.first().row();
            int column = range.first().column();
            for (Value value : values) {
                if (!(value instanceof Value.Blank)) {
                    visitor.visit(row, column, value);
                }
                if (column++ == range.last().column()) {
                    column = range.first().column();
                    row++;
                }
            }
        }

        @Override
        void addTo(Summary summary) {
            visit(summary::add);
        }

        @Override
        public Summary summary() {
            var summary = new Summary();
            addTo(summary);
            return summary;
        }
    }

    /** A part of a spill, whose cells need no signals of their own. */
    static final class Spilled extends Block {
        private final ArrayFormula.Spill spill;
        private final Summary summary = new Summary();

        Spilled(Range range, ArrayFormula.Spill spill) {
            super(range);
            this.spill = spill;
            visit(summary::add);
        }

        @Override
        Value at(int row, int column) {
            return spill.at(row, column);
        }

        @Override
        void visit(Visitor visitor) {
            for (int row = range.first().row(); row <= range.last().row(); row++) {
                Checkpoints.at(row);
                for (int column = range.first().column(); column <= range.last().column(); column++) {
                    visitor.visit(row, column, at(row, column));
                }
            }
        }

        @Override
        public Summary summary() {
            return summary;
        }
    }

    /** Two blocks, the second below or to the right of the first. */
    static final class Pair extends Block {
        private final Block first;
        private final Block second;
        private final Summary summary = new Summary();

        Pair(Range range, Block first, Block second) {
            super(range);
            this.first = first;
            this.second = second;
            first.addTo(summary);
            second.addTo(summary);
        }

        @Override
        Value at(int row, int column) {
            Address end = first.range.last();
            return (row <= end.row() && column <= end.column() ? first : second).at(row, column);
        }

        @Override
        void visit(Visitor visitor) {
            if (summary.filled() > 0) {
                first.visit(visitor);
                second.visit(visitor);
            }
        }

        @Override
        public Summary summary() {
            return summary;
        }
    }
}
