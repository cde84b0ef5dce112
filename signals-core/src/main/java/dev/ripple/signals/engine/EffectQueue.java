package dev.ripple.signals.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The notified effects, in the order that the change reached them. */
final class EffectQueue {
    private @Nullable EffectNode[] slots = new EffectNode[16];
    private int head;
    private int tail;

    void add(EffectNode effect) {
        if (tail == slots.length) {
            slots = Arrays.copyOfRange(slots, head, head + Math.max(16, size() * 2));
            tail -= head;
            head = 0;
        }
        slots[tail++] = effect;
    }

    boolean isEmpty() {
        return head == tail;
    }

    int size() {
        return tail - head;
    }

    @SuppressWarnings("NullAway") // No slot between the head and the tail is null.
    EffectNode get(int index) {
        return slots[head + index];
    }

    @Nullable EffectNode peek() {
        return head == tail ? null : slots[head];
    }

    /** Removes the first effect. That follows its turn, so that one that a stack overflow cuts short is not lost. */
    void remove() {
        slots[head++] = null;
        if (head == tail) {
            head = 0;
            tail = 0;
        }
    }
}
