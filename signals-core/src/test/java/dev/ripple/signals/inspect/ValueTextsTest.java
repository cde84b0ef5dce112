package dev.ripple.signals.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ValueTextsTest {
    private static final String NOTE =
            "a note that is long enough to fill the whole of a short text all by itself, and more";

    record Order(int id, String note, String city, int count, boolean paid) {}

    private static <T> Step write(T before, T after) {
        var value = Var.of(before).named("it");
        Effect.of(value::get);
        try (var trace = Trace.start()) {
            value.set(after);
            return trace.propagations().get(0).steps().get(0);
        }
    }

    private static List<Integer> upTo(int end) {
        return IntStream.range(0, end).boxed().toList();
    }

    @Test
    void longRecordsShowTheComponentsThatDiffer() {
        assertThat(write(new Order(7, NOTE, "Oslo", 2, false), new Order(7, NOTE, "Oslo", 3, false)))
                .hasToString("it was written: Order[id=7, ..., count=2, ...] -> Order[id=7, ..., count=3, ...]");
    }

    @Property(tries = 200, seed = "1")
    void textsThatDifferAnywhereNeverPrintAlike(
            @ForAll @IntRange(max = 400) int lead, @ForAll @IntRange(max = 400) int tail, @ForAll boolean commas) {
        String filler = commas ? "x, 😀" : "😀y";
        Step step = write(
                filler.repeat(lead) + "old" + filler.repeat(tail), filler.repeat(lead) + "new" + filler.repeat(tail));
        assertThat(step.before()).contains("old").hasSizeLessThanOrEqualTo(80);
        assertThat(step.after()).contains("new").hasSizeLessThanOrEqualTo(80);
        assertThat(step.after().codePoints()).noneMatch(point -> Character.getType(point) == Character.SURROGATE);
    }

    @Test
    void aCollectionSaysWhatCameAndWent() {
        assertThat(write(upTo(20), upTo(26).subList(1, 26)))
                .hasToString("it was written: 20 items -> 25 items (added 20, 21, 22 and 3 more; removed 0)");
        assertThat(write(List.of(1, 2, 2), List.of(1, 2)).difference()).isEqualTo("removed 2");
        assertThat(write(List.of(1, 2), List.of(2, 1)).difference()).isEqualTo("reordered");
        assertThat(write(Set.of("a"), Set.of("a", "b")).difference()).isEqualTo("added \"b\"");
        assertThat(write(Map.of("a", 1), Map.of("a", 2)).difference()).isEqualTo("replaced a=1 by a=2");
    }

    @Test
    void anObjectWithNoTextOfItsOwnShowsNoAddress() {
        assertThat(write(new Object(), new Object())).hasToString("it was written: Object (another object)");
    }

    @Test
    void aChangeInPlaceSaysSo() {
        var numbers = Var.of(new ArrayList<>(upTo(20))).named("numbers");
        Effect.of(numbers::get);
        try (var trace = Trace.start()) {
            numbers.mutate(list -> list.set(3, 0));
            assertThat(trace.why(numbers)).isEqualTo("numbers was written: 20 items (changed in place)");
        }
    }

    @Test
    void aBatchOfEditsToALargeListIsOneStepAndLooksOnlyAtWhatChanged() {
        var looks = new AtomicInteger();
        record Row(int number, AtomicInteger looks) {
            @Override
            public String toString() {
                looks.incrementAndGet();
                return "row " + number;
            }

            @Override
            public int hashCode() {
                looks.incrementAndGet();
                return number;
            }
        }
        var rows = ListVar.of(upTo(50_000).stream().map(n -> new Row(n, looks)).toList())
                .named("rows");
        Effect.of(rows::get);
        looks.set(0);
        try (var trace = Trace.start()) {
            Signals.batch(() -> {
                rows.remove(7);
                rows.add(new Row(-1, looks));
                rows.add(new Row(-2, looks));
            });
            assertThat(trace.why(rows))
                    .isEqualTo("rows was written: 50,000 items -> 50,001 items (added row -1, row -2; removed row 7)");
        }
        assertThat(looks.get()).isLessThan(100);
    }

    @Test
    void aLongListInsideAMapOrARecordIsOnlyCounted() {
        record Page(String title, List<Integer> rows) {}
        List<Integer> rows = Collections.nCopies(1_000_000_000, 1);

        assertThat(Values.describe(Var.of(Map.of("all", rows)).node().orElseThrow()))
                .isEqualTo("{all=1,000,000,000 items}");
        assertThat(Values.describe(Var.of(new Page("All", rows)).node().orElseThrow()))
                .isEqualTo("Page[title=All, rows=1,000,000,000 items]");
    }
}
