package dev.ripple.fx.forms;

import dev.ripple.signals.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A list whose readers hear of additions, so that fields and checks can be added after a form is on screen. */
final class Growing<E> {
    private final Var<List<E>> items = Var.of(new ArrayList<>());

    void add(E item) {
        items.mutate(list -> list.add(item));
    }

    Stream<E> stream() {
        return items.get().stream();
    }
}
