package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.formula.Operator;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A condition as COUNTIF takes it: a value, or text such as {@code >=5} or {@code <>a*}.
 *
 * @param pattern is there if the key is text with wildcards
 */
record Criterion(Operator operator, Value key, @Nullable Wildcard pattern, boolean from1904) {
    private static final List<Map.Entry<String, Operator>> PREFIXES = List.of(
            Map.entry("<=", Operator.AT_MOST),
            Map.entry(">=", Operator.AT_LEAST),
            Map.entry("<>", Operator.UNEQUAL),
            Map.entry("<", Operator.LESS),
            Map.entry(">", Operator.GREATER),
            Map.entry("=", Operator.EQUAL));

    static Criterion of(Value written, boolean from1904) {
        if (!(written instanceof Value.Text)) {
            return new Criterion(
                    Operator.EQUAL, written instanceof Value.Blank ? written.toNumber() : written, null, from1904);
        }
        for (Map.Entry<String, Operator> prefix : PREFIXES) {
            if (written.text().startsWith(prefix.getKey())) {
                String rest = written.text().substring(prefix.getKey().length());
                return rest.isEmpty()
                        ? new Criterion(prefix.getValue(), Value.BLANK, null, from1904)
                        : of(prefix.getValue(), rest, from1904);
            }
        }
        return of(Operator.EQUAL, written.text(), from1904);
    }

    private static Criterion of(Operator operator, String word, boolean from1904) {
        var text = new Value.Text(word);
        Value key = new AsNumbers(from1904).meaning(text);
        if (Coercion.spellsTruth(text) || word.startsWith("#")) {
            key = Value.parse(word);
        }
        if (!(key instanceof Value.Text) || (operator != Operator.EQUAL && operator != Operator.UNEQUAL)) {
            return new Criterion(operator, key, null, from1904);
        }
        Wildcard pattern = Wildcard.of(word);
        Value literal = pattern.literal();
        return literal == null
                ? new Criterion(operator, key, pattern, from1904)
                : new Criterion(operator, literal, null, from1904);
    }

    /** Text that spells a number equals that number, but is also unequal to it, as in Excel. */
    boolean test(Value value) {
        if (pattern != null) {
            return pattern.matches(value) == (operator == Operator.EQUAL);
        }
        if (operator == Operator.UNEQUAL) {
            return Ordering.compare(value, key) != 0;
        }
        if (operator != Operator.EQUAL) {
            return !(key instanceof Value.Blank)
                    && Ordering.kind(value) == Ordering.kind(key)
                    && Operators.holds(operator, Ordering.compare(value, key));
        }
        if (value instanceof Value.Blank) {
            return !(key instanceof Value.Numeric) && key.text().isEmpty();
        }
        return Ordering.compare(key instanceof Value.Numeric ? new AsNumbers(from1904).meaning(value) : value, key)
                == 0;
    }

    /** Tells whether this picks one value, so that different criteria pick different cells. */
    boolean isEquality() {
        return operator == Operator.EQUAL && pattern == null;
    }

    /** Tells whether this is {@code <}, {@code <=}, {@code >} or {@code >=}. */
    boolean isOrder() {
        return operator != Operator.EQUAL && operator != Operator.UNEQUAL;
    }

    /** Returns what text is sorted as in an index for this criterion: a number that it spells, or null for itself. */
    @Nullable AsNumbers reading() {
        return isEquality() && key instanceof Value.Numeric ? new AsNumbers(from1904) : null;
    }

    /** Returns the sorted values in which {@link #from} and {@link #to} are to search. */
    List<Piece<Entries>> index(Area area) {
        return Piece.of(area, Objects.requireNonNullElse(reading(), Entries.SORTED));
    }

    /** Returns where the values begin that may match. Without wildcards or {@code <>}, all up to {@link #to} do. */
    int from(Entries sorted) {
        return switch (operator) {
            case EQUAL -> pattern == null ? sorted.below(key) : sorted.startOf(Ordering.TEXTS);
            case AT_LEAST -> sorted.below(key);
            case GREATER -> sorted.upTo(key);
            case UNEQUAL -> 0;
            default -> sorted.startOf(Ordering.kind(key));
        };
    }

    int to(Entries sorted) {
        return switch (operator) {
            case EQUAL -> pattern == null ? sorted.upTo(key) : sorted.startOf(Ordering.TEXTS + 1);
            case AT_MOST -> sorted.upTo(key);
            case LESS -> sorted.below(key);
            case UNEQUAL -> sorted.size();
            default -> sorted.startOf(Ordering.kind(key) + 1);
        };
    }

    /** Returns how many filled cells may match. */
    long candidates(List<Piece<Entries>> index) {
        long count = 0;
        for (Piece<Entries> piece : index) {
            count += to(piece.digest()) - from(piece.digest());
        }
        return count;
    }

    /** Counts the matches in a range without visiting them. That needs a criterion without wildcards. */
    long count(Area area) {
        List<Piece<Entries>> index = index(area);
        long blanks = area.range().size()
                - index.stream().mapToLong(piece -> piece.digest().size()).sum();
        long matches = candidates(index) + (test(Value.BLANK) ? blanks : 0);
        return operator == Operator.UNEQUAL
                ? matches - new Criterion(Operator.EQUAL, key, null, from1904).candidates(index)
                : matches;
    }

    /** Sorts text that spells a number among the numbers. */
    record AsNumbers(boolean from1904) implements Function<Table, Entries> {
        @Override
        public Entries apply(Table table) {
            return Entries.sorted(table, this::meaning);
        }

        Value meaning(Value value) {
            return value instanceof Value.Text text && text.toNumber(from1904) instanceof Value.Numeric number
                    ? number
                    : value;
        }
    }
}
