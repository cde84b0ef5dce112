package dev.ripple.demo.gallery;

import dev.ripple.signals.IntVar;

/** Counts clicks. */
final class Counter {
    final IntVar count = IntVar.of(0).named("count");

    void increment() {
        count.update(n -> n + 1);
    }
}
