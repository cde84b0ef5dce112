package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.value.Value;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The cells that meet some conditions, as COUNTIFS and SUMIFS ask for them. It visits only those that meet the rarest
 * condition. As a digest it is answered once for all formulas that ask the same, also of a part of their ranges.
 *
 * @param values are the cells to total, if they are not just counted
 */
record Query(List<Condition> conditions, @Nullable Area values) implements Function<Table, Query.Tally> {
    /** So few matches are quicker to visit than to share. */
    private static final int FEW = 8;

    record Condition(Area area, Criterion criterion) {}

    /** How many cells match, and the totals of their values. */
    static final class Tally {
        final Summary totals = new Summary();
        long count;

        void add(Tally part) {
            count += part.count;
            totals.add(part.totals);
        }
    }

    Tally shared() {
        return conditions.get(0).area.shared(this);
    }

    /** Returns about how many cells an answer visits. */
    long cost() {
        Condition driver = driver();
        return driver == null
                ? conditions.stream()
                        .mapToLong(each -> each.area.summary().filled())
                        .sum()
                : candidates(driver);
    }

    @Override
    public Tally apply(Table ignored) {
        return answer(true);
    }

    /** Returns the answer, for which the answers about parts of the ranges may be shared. */
    Tally answer(boolean sharing) {
        Condition driver = driver();
        if (driver == null) {
            return values == null ? countAllButFailures() : totalFilled(values);
        }
        var tally = new Tally();
        var reader = new Reader(tally);
        int width = driver.area.width();
        List<Piece<Entries>> index = driver.criterion.index(driver.area);
        for (Piece<Entries> piece : index) {
            int from = driver.criterion.from(piece.digest());
            int to = driver.criterion.to(piece.digest());
            if (sharing && to - from > FEW && index.size() > 1) {
                tally.add(within((int) (piece.start() / width), (int) (piece.start() % width), piece.table())
                        .shared());
                continue;
            }
            for (int at = from; at < to; at++) {
                Checkpoints.at(at);
                long place = piece.start() + piece.digest().place(at);
                if (driver.criterion.test(piece.digest().value(at))) {
                    reader.visit((int) (place / width), (int) (place % width), driver);
                }
            }
        }
        return tally;
    }

    /** Returns the condition with the fewest candidates among those that no blank meets, or null. */
    private @Nullable Condition driver() {
        Condition driver = null;
        long fewest = Long.MAX_VALUE;
        for (Condition condition : conditions) {
            if (!condition.criterion.test(Value.BLANK)) {
                long count = conditions.size() == 1 ? 0 : candidates(condition);
                driver = count < fewest ? condition : driver;
                fewest = Math.min(fewest, count);
            }
        }
        return driver;
    }

    private static long candidates(Condition condition) {
        return condition.criterion.candidates(condition.criterion.index(condition.area));
    }

    private Query within(int top, int left, Table shape) {
        UnaryOperator<Area> cut = area -> Operands.part(area, top, left, shape.height(), shape.width());
        return new Query(
                conditions.stream()
                        .map(each -> new Condition(cut.apply(each.area), each.criterion))
                        .toList(),
                values == null ? null : cut.apply(values));
    }

    private Tally countAllButFailures() {
        var failures = new HashSet<Address>();
        for (Condition condition : conditions) {
            condition.area.forEach((row, column, value) -> {
                if (!condition.criterion.test(value)) {
                    failures.add(new Address(row, column));
                }
            });
        }
        var tally = new Tally();
        tally.count = conditions.get(0).area.range().size() - failures.size();
        return tally;
    }

    private Tally totalFilled(Area area) {
        var tally = new Tally();
        var reader = new Reader(tally);
        area.forEach((row, column, value) -> reader.visit(row, column, null));
        return tally;
    }

    /** Tests places against the conditions, and counts in those that pass. */
    private final class Reader {
        private final Tally tally;
        private final List<Table> tested =
                conditions.stream().map(each -> each.area.whole()).toList();
        private final @Nullable Table totalled;

        Reader(Tally tally) {
            this.tally = tally;
            // Equalities pick each cell for one query only, so it can afford to depend on just the cells it adds.
            boolean exclusive = conditions.stream().allMatch(each -> each.criterion.isEquality());
            totalled = values == null || exclusive ? values : values.whole();
        }

        @SuppressWarnings("ReferenceEquality") // An equal condition would do too, but takes longer to tell.
        void visit(int row, int column, @Nullable Condition met) {
            for (int index = 0; index < conditions.size(); index++) {
                Condition condition = conditions.get(index);
                if (condition != met
                        && !condition.criterion.test(tested.get(index).get(row, column))) {
                    return;
                }
            }
            tally.count++;
            if (values != null && totalled != null) {
                Address corner = values.range().first();
                tally.totals.add(corner.row() + row, corner.column() + column, totalled.get(row, column));
            }
        }
    }
}
