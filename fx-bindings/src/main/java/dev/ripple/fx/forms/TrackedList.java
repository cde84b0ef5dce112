package dev.ripple.fx.forms;

import dev.ripple.signals.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A list whose readers hear of additions, so that fields and checks can be added after a form is on screen. It is no
 * Var, since a form may be built where writes are refused, as in a list's mapper.
 */
final class TrackedList<E> {
    private final List<E> items = new ArrayList<>();
    private final Trigger added;

    TrackedList(String name) {
        added = Trigger.create().named("ripple:" + name);
    }

    void add(E item) {
        items.add(item);
        added.fire();
    }

    Stream<E> stream() {
        added.track();
        return items.stream();
    }
}
