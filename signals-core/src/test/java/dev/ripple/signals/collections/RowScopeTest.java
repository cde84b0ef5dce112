package dev.ripple.signals.collections;

import static dev.ripple.signals.collections.Fixtures.valuesOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** A view's rows belong to the scope that made the view. */
class RowScopeTest {
    private final ListVar<Integer> list = ListVar.of(List.of(1, 2));
    private final Var<Integer> parts = Var.of(1);
    private final List<String> log = new ArrayList<>();
    private final List<ListSignal<?>> views = new ArrayList<>();

    private Effect row(int item) {
        Effect.onCleanup(() -> log.add("-" + item));
        return Effect.of(() -> log.add(item + ":" + item / parts.get()));
    }

    @Test
    void aRowsFailureGoesToTheHandlerOfTheScopeThatMadeTheView() {
        List<Throwable> handled = new ArrayList<>();
        Scope.of(
                () -> views.add(ListVar.of(List.of(list))
                        .mapEach(inner ->
                                inner.mapByKey(n -> n, n -> row(n.peek())).get())),
                handled::add);
        valuesOf(views.get(0));
        parts.set(0);
        list.add(3);
        assertThat(handled).isNotEmpty().allMatch(ArithmeticException.class::isInstance);
    }

    @Test
    void rowsCloseWithThatScopeWhetherOrNotTheViewIsObserved() {
        for (boolean observed : List.of(false, true)) {
            Scope scope = Scope.of(() -> views.add(0, list.mapEach(this::row)));
            Effect reader = Effect.of(observed ? views.get(0)::get : () -> {});
            views.get(0).get();
            log.clear();
            scope.close();
            parts.update(n -> n + 1);
            reader.close();
            assertThat(log).containsExactly("-2", "-1");
        }
    }

    @Test
    void aViewThatOutlivesItsScopeStillMapsButStartsNothing() {
        Effect.of(() -> {
            parts.get();
            views.add(list.mapEach(this::row));
        });
        parts.set(2);
        assertThat(views.get(0).get()).hasSize(2);
        assertThat(log).containsExactlyInAnyOrder("-1", "-2");
    }

    @Test
    void anInnerRowsEffectDoesNotRunForTheBatchThatRemovesItsOuterRow() {
        var outer = ListVar.of(List.of(list));

        views.add(outer.mapEach(inner -> inner.mapEach(this::row)));
        ((ListSignal<?>) views.get(0).get().get(0)).get();
        log.clear();
        Signals.batch(() -> {
            parts.set(2);
            outer.clear();
        });
        assertThat(log).containsExactly("-2", "-1");
    }

    @Test
    void aFamilyMayShareViewsWithEffects() {
        Function<Integer, ListSignal<Effect>> family = Signals.family(key -> list.mapEach(this::row));
        valuesOf(family.apply(0));
        assertThat(log).containsExactly("1:1", "2:2");
    }

    @Test
    void readOnlyFacesGiveNoWayToWrite() {
        for (Signal<?> face : List.of(
                list.asReadOnly(),
                MapVar.of(Map.of(1, 1)).asReadOnly(),
                SetVar.of(List.of(1)).asReadOnly())) {
            assertThat(List.of(face, face.named("face"), face.node().orElseThrow()))
                    .noneMatch(Var.class::isInstance);
        }
    }
}
