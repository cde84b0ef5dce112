package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds values in a row or a column. Each search returns a place from zero, or {@link #NONE}. */
final class Finder {
    static final int NONE = -1;

    private static final Function<Table, Matrix> COPY = Operands::matrix;

    private final Call call;
    private final Table vector;
    private final int length;

    Finder(Call call, Table vector) {
        this.call = call;
        this.vector = vector;
        length = Math.max(vector.height(), vector.width());
    }

    /** Finds the first or the last equal value. */
    int exact(Value key, boolean last) {
        if (key instanceof Value.Blank) {
            return scan(Value.Blank.class::isInstance, last);
        }
        if (vector instanceof Matrix && !call.isBroadcast()) {
            return scan(value -> Ordering.compare(value, key) == 0, last);
        }
        List<Piece<Entries>> pieces = pieces(Entries.SORTED);
        for (int step = 0; step < pieces.size(); step++) {
            Piece<Entries> piece = pieces.get(last ? pieces.size() - 1 - step : step);
            Entries entries = piece.digest();
            int index = last ? entries.upTo(key) - 1 : entries.below(key);
            if (index >= 0 && index < entries.size() && Ordering.compare(entries.value(index), key) == 0) {
                return (int) (piece.start() + entries.place(index));
            }
        }
        return NONE;
    }

    /** As {@link #exact}, where text may have wildcards. */
    int like(Value key, boolean last) {
        if (!(key instanceof Value.Text)) {
            return exact(key, last);
        }
        Wildcard pattern = Wildcard.of(key.text());
        Value literal = pattern.literal();
        return literal != null ? exact(literal, last) : scan(pattern::matches, last);
    }

    /** Finds an equal value, or else the nearest larger or smaller one, in any order. */
    int nearest(Value key, boolean larger, boolean last) {
        Value best = null;
        for (Piece<Entries> piece : pieces(Entries.SORTED)) {
            Entries entries = piece.digest();
            int index = larger ? entries.below(key) : entries.upTo(key) - 1;
            if (index >= 0 && index < entries.startOf(Ordering.ERRORS)) {
                Value value = entries.value(index);
                best = best == null || (Ordering.compare(value, best) < 0) == larger ? value : best;
            }
        }
        return best == null ? NONE : exact(best, last);
    }

    /** Finds the last value of the key's kind that is not larger, by halving as VLOOKUP does even in unsorted data. */
    int lastUpTo(Value key) {
        List<Piece<Entries>> pieces = pieces(new Entries.InPlace(Ordering.kind(key), Ordering.kind(key)));
        int found = NONE;
        int low = 0;
        int high = length - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            Entries.Entry probe = next(pieces, middle);
            int order = probe == null || probe.place() > high ? 1 : Ordering.compare(probe.value(), key);
            if (probe == null || order > 0) {
                high = middle - 1;
                continue;
            }
            found = (int) probe.place();
            low = found + 1;
            if (order == 0 && !isEqual(next(pieces, low), key)) {
                break;
            }
        }
        return found;
    }

    /** In descending values, finds the first that equals the key, or else the last larger one of its kind. */
    int lastDownTo(Value key) {
        List<Piece<Entries>> pieces = pieces(new Entries.InPlace(Ordering.kind(key), Ordering.kind(key)));
        Entries.Entry first = next(pieces, 0);
        int larger = first == null || Ordering.compare(first.value(), key) <= 0
                ? NONE
                : lastThat(pieces, value -> Ordering.compare(value, key) > 0);
        Entries.Entry after = next(pieces, larger + 1);
        return after != null && isEqual(after, key) ? (int) after.place() : larger;
    }

    /** XLOOKUP's search of sorted values. Failing an equal one, a {@code side} of -1 takes a smaller and 1 a larger. */
    int sorted(Value key, int side, boolean ascending) {
        List<Piece<Entries>> pieces = pieces(new Entries.InPlace(Ordering.NUMBERS, Ordering.TRUTHS));
        int before = lastThat(pieces, value -> (Ordering.compare(value, key) < 0) == ascending);
        Entries.Entry following = next(pieces, before + 1);
        int after = following == null ? NONE : (int) following.place();
        int notSmaller = ascending ? after : before;
        if (side > 0 || (notSmaller != NONE && isEqual(next(pieces, notSmaller), key))) {
            return notSmaller;
        }
        return side == 0 ? NONE : ascending ? before : after;
    }

    /** Finds the last value for which a test holds, if it holds for all up to some place. */
    private int lastThat(List<Piece<Entries>> pieces, Predicate<Value> holds) {
        int found = NONE;
        int high = length - 1;
        while (found < high) {
            int middle = (found + 1 + high) >>> 1;
            Entries.Entry probe = next(pieces, middle);
            if (probe != null && probe.place() <= high && holds.test(probe.value())) {
                found = (int) probe.place();
            } else {
                high = middle - 1;
            }
        }
        return found;
    }

    private static boolean isEqual(Entries.@Nullable Entry entry, Value key) {
        return entry != null && Ordering.compare(entry.value(), key) == 0;
    }

    /** Returns the first entry at or after a place, or null. */
    private static Entries.@Nullable Entry next(List<Piece<Entries>> pieces, int place) {
        for (Piece<Entries> piece : pieces) {
            Entries entries = piece.digest();
            if (entries.size() > 0 && piece.start() + entries.place(entries.size() - 1) >= place) {
                int index = entries.before(place - piece.start());
                return new Entries.Entry(piece.start() + entries.place(index), entries.value(index));
            }
        }
        return null;
    }

    private int scan(Predicate<Value> test, boolean last) {
        List<Piece<Matrix>> pieces = pieces(COPY);
        for (int step = 0; step < pieces.size(); step++) {
            Piece<Matrix> piece = pieces.get(last ? pieces.size() - 1 - step : step);
            Matrix values = piece.digest();
            int stored = Math.max(values.storedRows(), values.storedColumns());
            for (int tried = 0; tried < stored; tried++) {
                Checkpoints.at(tried);
                // The last stored value repeats to the end.
                int at = !last ? tried : tried == 0 ? (int) Operands.size(values) - 1 : stored - 1 - tried;
                if (test.test(values.height() > 1 ? values.get(at, 0) : values.get(0, at))) {
                    call.spend(tried);
                    return (int) piece.start() + at;
                }
            }
            call.spend(stored);
        }
        return NONE;
    }

    private <T> List<Piece<T>> pieces(Function<Table, T> digest) {
        return call.once(List.of(vector, digest), () -> Piece.of(vector, digest));
    }
}
