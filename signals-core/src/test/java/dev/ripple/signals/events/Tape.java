package dev.ripple.signals.events;

import dev.ripple.signals.Scope;
import java.util.ArrayList;
import java.util.List;

/** Writes down a stream: its events as they are, an error as "!" and its message, and completion as "|". */
public final class Tape {
    public final List<Object> seen = new ArrayList<>();
    public final Scope subscription;

    public Tape(Events<?> events) {
        subscription = events.subscribe(seen::add, error -> seen.add("!" + error.getMessage()), () -> seen.add("|"));
    }

    public static List<Object> of(Events<?> events) {
        return new Tape(events).seen;
    }

    @SafeVarargs
    public static <T> void emit(Sink<T> sink, T... events) {
        for (T event : events) {
            sink.emit(event);
        }
    }
}
