package dev.ripple.fx.prefs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.support.Gc;
import dev.ripple.fx.support.MemoryPreferences;
import dev.ripple.fx.support.Recorded;
import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.IntVar;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Var;
import dev.ripple.signals.history.History;
import dev.ripple.signals.testing.VirtualTime;
import java.lang.ref.WeakReference;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class PrefsTest {
    private final MemoryPreferences node = new MemoryPreferences();
    private final Map<String, String> stored = node.stored;

    @Test
    void changesAreStoredEvenAfterTheScopeClosesAndComeBack() {
        List<IntVar> made = new ArrayList<>();
        Scope.of(() -> made.add(Prefs.intVar(node, "width", 80))).close();
        Var<String> name = Prefs.stringVar(node, "name", "nobody");
        assertThat(stored).isEmpty();
        made.get(0).set(120);
        name.set("Ann");
        Prefs.enumVar(node, "day", DayOfWeek.MONDAY).set(DayOfWeek.FRIDAY);
        Prefs.doubleVar(node, "zoom", 1).set(0.1);

        assertThat(Prefs.intVar(node, "width", 80).get()).isEqualTo(120);
        assertThat(Prefs.stringVar(node, "name", "nobody").get()).isEqualTo("Ann");
        assertThat(Prefs.enumVar(node, "day", DayOfWeek.MONDAY).get()).isEqualTo(DayOfWeek.FRIDAY);
        assertThat(Prefs.doubleVar(node, "zoom", 1).get()).isEqualTo(0.1);
        name.set(null);
        assertThat(stored).doesNotContainKey("name");
    }

    @Test
    void aBadStoredValueGivesTheDefaultAndIsLeftAlone() {
        node.put("key", "NaN");
        assertThat(List.<Object>of(
                        Prefs.intVar(node, "key", 1).get(),
                        Prefs.longVar(node, "key", 2).get(),
                        Prefs.doubleVar(node, "key", 3).get(),
                        Prefs.booleanVar(node, "key", true).get(),
                        Prefs.enumVar(node, "key", DayOfWeek.MONDAY).get(),
                        Prefs.varOf(node, "key", LocalDate.EPOCH, LocalDate::toString, LocalDate::parse)
                                .get()))
                .containsExactly(1, 2L, 3.0, true, DayOfWeek.MONDAY, LocalDate.EPOCH);
        assertThat(stored).containsEntry("key", "NaN");
    }

    @Test
    void aVarMadeOnOneThreadWorksOnAnother() {
        BooleanVar dark = CompletableFuture.supplyAsync(
                        () -> Prefs.booleanVar(node, "dark", false), task -> new Thread(task).start())
                .join();
        List<Boolean> seen = Recorded.of(dark);
        dark.set(true);
        assertThat(seen).containsExactly(false, true);
        assertThat(stored).containsEntry("dark", "true");
    }

    @Test
    void aVarFollowsWhatOthersStoreAndDoesNotWriteItBack() {
        try (var time = VirtualTime.install()) {
            IntVar first = Prefs.intVar(node, "width", 80);
            IntVar second = Prefs.intVar(node, "width", 80);
            var history = History.of(second);

            first.set(120);
            time.await(() -> second.get() == 120);
            node.put("width", "wide");
            time.await(() -> first.get() == 80 && second.get() == 80);

            assertThat(stored).containsEntry("width", "wide");
            assertThat(history.canUndo().get()).isFalse();
        }
    }

    @Test
    void theLastWriteWinsOverNewsOfAnEarlierOne() {
        try (var time = VirtualTime.install()) {
            IntVar first = Prefs.intVar(node, "width", 80);
            IntVar second = Prefs.intVar(node, "width", 80);
            List<Integer> seen = Recorded.of(second);

            first.set(1);
            second.set(2);
            time.await(() -> first.get() == 2);

            assertThat(seen).containsExactly(80, 2);
            assertThat(stored).containsEntry("width", "2");
        }
    }

    @Test
    void theNodeDoesNotKeepItsVars() {
        var dropped = new WeakReference<>(Prefs.intVar(node, "width", 80));
        Gc.force();

        assertThat(dropped.get()).isNull();
    }

    @Test
    void anEffectKeepsItsVarAlive() {
        try (var time = VirtualTime.install()) {
            List<Integer> seen = Recorded.of(Prefs.intVar(node, "width", 80));
            Gc.force();

            node.putInt("width", 3);
            time.await(() -> seen.contains(3));
            assertThat(seen).containsExactly(80, 3);
        }
    }

    @Test
    void aFormulaStaysAndEachResultIsStored() {
        try (var time = VirtualTime.install()) {
            var source = Var.of(0);
            IntVar width = Prefs.intVar(node, "width", 80);
            width.define(source::get);
            Gc.force();

            for (int next = 1; next <= 5_000; next++) {
                source.set(next);
                time.advance(Duration.ZERO);
            }
            assertThat(stored).containsEntry("width", "5000");
        }
    }
}
