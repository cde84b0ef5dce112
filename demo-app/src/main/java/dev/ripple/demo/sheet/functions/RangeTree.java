package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Operator;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.functions.Query.Condition;
import dev.ripple.demo.sheet.functions.Query.Tally;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers conditions with inequalities without visiting the cells that meet them. The cells are sorted by the first range
 * that is tested, so those that meet its conditions are a run, which a tree of halves covers with about log n nodes. A
 * node has their totals or, if there are more ranges to test, a tree of its cells for the next. Nodes are made when first
 * asked for, from values that never change, and all formulas over the same ranges share them.
 */
final class RangeTree {
    /** So few cells are quicker to visit than to keep a node for. */
    private static final int FEW = 8;
    /** Each range with an inequality multiplies the memory by log n. */
    private static final int MOST_ORDERED = 2;

    private final Source source;
    private final int level;
    private final Entries entries;
    private final Node root;

    /** A range that is tested, with conditions that one run of its sorted values meets, or all but one run. */
    private record Test(Area area, List<Criterion> criteria) {
        Criterion first() {
            return criteria.get(0);
        }
    }

    /** A range by its sheet and its distance from the first that is tested, and how its text is sorted. */
    private record Beside(Area sheet, int down, int right, Criterion.@Nullable AsNumbers reading) {
        static Beside of(Area area, Area first, Criterion.@Nullable AsNumbers reading) {
            Address corner = area.range().first();
            Address origin = first.range().first();
            return new Beside(
                    area.at(Range.ALL), corner.row() - origin.row(), corner.column() - origin.column(), reading);
        }

        Table values(Range piece) {
            return sheet.at(new Range(
                            piece.first().moved(down, right), piece.last().moved(down, right)))
                    .whole();
        }
    }

    /** Makes the tree for a piece of the first range. It is equal for all ranges that lie alike, so they share pieces. */
    private record Plan(List<Beside> tested, @Nullable Beside totalled) implements Function<Table, RangeTree> {
        @Override
        public RangeTree apply(Table piece) {
            Range range = ((Area) piece).range();
            Function<Table, Entries> sorting = Objects.requireNonNullElse(tested.get(0).reading, Entries.SORTED);
            var source = new Source(
                    this,
                    range,
                    tested.stream().map(each -> each.values(range)).toList(),
                    totalled == null ? null : totalled.values(range));
            return new RangeTree(source, 0, Piece.of(piece, sorting).get(0).digest());
        }
    }

    private record Source(
            Plan plan,
            Range range,
            List<Table> tested,
            @Nullable Table totalled) {
        Value at(Table table, long place) {
            return table.get((int) (place / range.width()), (int) (place % range.width()));
        }

        void add(long place, Tally tally) {
            tally.count++;
            if (totalled != null) {
                Address cell = range.first().moved((int) (place / range.width()), (int) (place % range.width()));
                tally.totals.add(cell.row(), cell.column(), at(totalled, place));
            }
        }
    }

    private RangeTree(Source source, int level, Entries entries) {
        this.source = source;
        this.level = level;
        this.entries = entries;
        root = new Node(0, entries.size());
    }

    /** Returns the answer to a query, or null if it has no inequality, or conditions that a tree cannot serve. */
    static @Nullable Tally answer(Query query) {
        List<Test> tests = tests(query);
        if (tests.isEmpty()) {
            return null;
        }
        Area first = tests.get(0).area;
        var plan = new Plan(
                tests.stream()
                        .map(test -> Beside.of(test.area, first, test.first().reading()))
                        .toList(),
                query.values() == null ? null : Beside.of(query.values(), first, null));
        var tally = new Tally();
        for (Piece<RangeTree> piece : Piece.of(first, plan)) {
            piece.digest().gather(tests, tally);
        }
        return tally;
    }

    /** Puts equalities first, as they cost no memory, and what blanks meet last, as the first range lists no blanks. */
    private static List<Test> tests(Query query) {
        var tests = new ArrayList<Test>();
        var ordered = new LinkedHashMap<Area, List<Criterion>>();
        var unequal = new ArrayList<Test>();
        for (Condition condition : query.conditions()) {
            Criterion criterion = condition.criterion();
            if (criterion.pattern() != null
                    || (criterion.operator() != Operator.UNEQUAL
                            && criterion.key().text().isEmpty())) {
                return List.of();
            }
            if (criterion.isOrder()) {
                ordered.computeIfAbsent(condition.area(), absent -> new ArrayList<>())
                        .add(criterion);
            } else {
                (criterion.isEquality() ? tests : unequal).add(new Test(condition.area(), List.of(criterion)));
            }
        }
        int inequalities = ordered.size() + unequal.size();
        ordered.forEach((area, criteria) -> tests.add(new Test(area, criteria)));
        if (tests.isEmpty() && query.values() != null) {
            // Only the cells that have something to total matter.
            tests.add(new Test(query.values(), List.of(new Criterion(Operator.UNEQUAL, Value.BLANK, null, false))));
        }
        return inequalities == 0 || inequalities > MOST_ORDERED || tests.isEmpty()
                ? List.of()
                : Stream.concat(tests.stream(), unequal.stream()).toList();
    }

    private void gather(List<Test> tests, Tally tally) {
        Test test = tests.get(level);
        if (test.first().operator() == Operator.UNEQUAL) {
            root.gather(0, entries.below(test.first().key()), tests, tally);
            root.gather(entries.upTo(test.first().key()), entries.size(), tests, tally);
            return;
        }
        int from = 0;
        int to = entries.size();
        for (Criterion criterion : test.criteria) {
            from = Math.max(from, criterion.from(entries));
            to = Math.min(to, criterion.to(entries));
        }
        root.gather(from, to, tests, tally);
    }

    private boolean meetsTheRest(long place, List<Test> tests) {
        for (int next = level + 1; next < tests.size(); next++) {
            for (Criterion criterion : tests.get(next).criteria) {
                if (!criterion.test(source.at(source.tested.get(next), place))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The entries from {@code start} up to {@code end}. */
    private final class Node {
        private final int start;
        private final int end;
        private Node @Nullable [] halves;
        private @Nullable Tally totals;
        private @Nullable RangeTree next;

        Node(int start, int end) {
            this.start = start;
            this.end = end;
        }

        void gather(int from, int to, List<Test> tests, Tally tally) {
            if (Math.max(from, start) >= Math.min(to, end)) {
                return;
            }
            if (from > start || to < end || end - start <= FEW) {
                descend(from, to, tests, tally);
            } else if (level + 1 < tests.size()) {
                next().gather(tests, tally);
            } else {
                if (totals == null) {
                    var all = new Tally();
                    descend(start, end, tests, all);
                    totals = all;
                }
                tally.add(totals);
            }
        }

        private void descend(int from, int to, List<Test> tests, Tally tally) {
            if (end - start <= FEW) {
                for (int index = Math.max(from, start); index < Math.min(to, end); index++) {
                    if (meetsTheRest(entries.place(index), tests)) {
                        source.add(entries.place(index), tally);
                    }
                }
                return;
            }
            if (halves == null) {
                int middle = (start + end) >>> 1;
                halves = new Node[] {new Node(start, middle), new Node(middle, end)};
            }
            for (Node half : halves) {
                half.gather(from, to, tests, tally);
            }
        }

        private RangeTree next() {
            if (next == null) {
                Table values = source.tested.get(level + 1);
                Criterion.AsNumbers reading = source.plan.tested.get(level + 1).reading;
                next = new RangeTree(source, level + 1, entries.resorted(start, end, place -> {
                    Value value = source.at(values, place);
                    return reading == null ? value : reading.meaning(value);
                }));
            }
            return next;
        }
    }
}
