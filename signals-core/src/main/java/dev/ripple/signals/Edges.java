package dev.ripple.signals;

import static dev.ripple.signals.Flags.CYCLIC;
import static dev.ripple.signals.Flags.INDEXED;
import static dev.ripple.signals.Flags.MAY_LOOP;
import static dev.ripple.signals.Flags.OBSERVED;
import static dev.ripple.signals.Flags.REWIRED;
import static dev.ripple.signals.Flags.SPOILED;
import static dev.ripple.signals.Flags.WEAK;
import static dev.ripple.signals.Flags.WEAKLY_READ;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Records what a node reads. A node always lists its inputs; they list it as a reader only while it is observed, which
 * is what leaves an unobserved computed free to be collected.
 */
final class Edges {
    static final @Nullable Node[] NO_NODES = {};
    static final int[] NO_INDICES = {};

    private Edges() {}

    /** Puts the input at the reader's cursor, in place of what was there, unless this run has read it already. */
    static void track(Graph g, Node reader, Node input) {
        int index = reader.cursor;
        int seenAt = input.readIndex;
        if (index > 0
                && (reader.firstInput == input || (seenAt > 0 && seenAt < index && reader.inputs[seenAt] == input))) {
            input.readIndex = Math.max(seenAt, 0);
            return;
        }
        try {
            if (index == reader.inputCount || reader.input(index) != input) {
                put(g, reader, index, input);
            }
        } catch (StackOverflowError overflow) {
            reader.flags |= SPOILED; // The end of the run, with more stack, repairs the edge.
            throw overflow;
        }
        reader.cursor = index + 1;
        input.readIndex = index;
    }

    /** Replaces the input at {@code index}, or appends one. */
    static void put(Graph g, Node reader, int index, Node input) {
        boolean observed = reader.has(OBSERVED);
        if (reader.has(INDEXED)) {
            reader.flags |= REWIRED;
        }
        if (index == reader.inputCount) {
            if (index > 0 && index >= reader.inputs.length) {
                resizeInputs(reader, index * 2);
            }
        } else if (observed) {
            unsubscribe(g, reader, index);
        }
        if (index == 0) {
            reader.firstInput = input;
        } else {
            reader.inputs[index] = input;
        }
        if (index == reader.inputCount) {
            reader.inputCount++;
        }
        if (observed) {
            subscribe(g, reader, index, input);
            if ((reader.flags & ~input.flags & (OBSERVED | MAY_LOOP)) != 0) {
                g.observation.begin(g, reader, input);
            }
        }
    }

    static boolean isSubscribed(Node reader, int index) {
        Node input = reader.input(index);
        int slot = slotOf(reader, index);
        return slot < input.readerEnd && input.reader(slot) == reader && edgeAt(input, slot) == index;
    }

    /** Drops all inputs but the first {@code count}. */
    static void truncate(Graph g, Node reader, int count) {
        for (int index = reader.inputCount - 1; index >= count; index--) {
            if (reader.has(OBSERVED)) {
                unsubscribe(g, reader, index);
            }
            if (index == 0) {
                reader.firstInput = null;
            } else {
                reader.inputs[index] = null;
            }
            reader.inputCount = index;
        }
        if (isMostlyEmpty(reader.inputs, count)) {
            resizeInputs(reader, count * 2);
        }
    }

    /** Adds the reader to the readers of its input at {@code index}. */
    static void subscribe(Graph g, Node reader, int index, Node input) {
        int slot = input.readerEnd;
        if (slot > 0 && slot >= input.readers.length) {
            resizeReaders(input, slot * 2);
            if (input.has(WEAKLY_READ)) {
                g.weakReaders.sweepLater(g, input); // A model that is never written would collect them without end.
            }
        }
        place(input, slot, StandIn.entryFor(reader), reader, index);
        input.readerEnd = slot + 1;
        if (reader.has(WEAK) || input.has(WEAKLY_READ)) {
            g.weakReaders.count(g, input, reader.has(WEAK) ? 1 : 0);
        }
    }

    /** Removes the reader from the readers of its input at {@code index}, and keeps the others in order. */
    static void unsubscribe(Graph g, Node reader, int index) {
        Node input = reader.input(index);
        int slot = slotOf(reader, index);
        // It is missing if a stack overflow came between recording the edge and subscribing.
        if (slot < input.readerEnd && (input.readerEntry(slot) == reader || input.reader(slot) == reader)) {
            vacate(g, input, slot);
        }
    }

    /** Makes the reader's input at {@code index} list it weakly or strongly, as its flag now says. */
    static void relist(Graph g, Node reader, int index) {
        Node input = reader.input(index);
        int slot = slotOf(reader, index);
        if (isSubscribed(reader, index) && input.readerEntry(slot) != StandIn.entryFor(reader)) {
            place(input, slot, StandIn.entryFor(reader), reader, index);
            g.weakReaders.count(g, input, reader.has(WEAK) ? 1 : -1);
        }
    }

    /** Removes the weak readers that have been collected. */
    static void dropCollected(Graph g, Node input) {
        // Packing moves readers down, never up, so going down misses none.
        for (int slot = input.readerEnd - 1; slot >= 0; slot = Math.min(slot, input.readerEnd) - 1) {
            if (input.readerEntry(slot) != null && input.reader(slot) == null) {
                vacate(g, input, slot);
            }
        }
    }

    static int readerCount(Node node) {
        return node.readerEnd <= 1 ? node.readerEnd : node.readerEnd - node.readerEdges[0];
    }

    private static void vacate(Graph g, Node input, int slot) {
        Node entry = input.readerEntry(slot);
        if (slot == 0) {
            input.firstReader = null;
        } else {
            input.readers[slot] = null;
        }
        if (input.readerEnd == 1) {
            input.readerEnd = 0;
        } else {
            closeGaps(input);
        }
        if (input.has(WEAKLY_READ)) {
            g.weakReaders.count(g, input, entry instanceof StandIn ? -1 : 0);
        }
        if (input.readerEnd == 0 || input.has(CYCLIC | MAY_LOOP)) {
            g.observation.question(g, input);
        }
    }

    /** Counts a new gap, and packs the readers once three quarters of them are gaps. */
    private static void closeGaps(Node input) {
        int gaps = input.readerEdges[0] + 1;
        int end = input.readerEnd;
        while (end > 0 && input.readerEntry(end - 1) == null) {
            end--;
            gaps--;
        }
        if (gaps > 0 && gaps >= end - end / 4) {
            int packed = 0;
            for (int slot = 0; slot < end; slot++) {
                Node entry = input.readerEntry(slot);
                if (entry != null) {
                    place(input, packed++, entry, StandIn.resolve(entry), edgeAt(input, slot));
                }
            }
            Arrays.fill(input.readers, packed, end, null);
            end = packed;
            gaps = 0;
        }
        input.readerEnd = end;
        input.readerEdges[0] = gaps;
        if (isMostlyEmpty(input.readers, end)) {
            resizeReaders(input, end * 2);
        }
    }

    private static void place(Node input, int slot, Node entry, @Nullable Node reader, int index) {
        if (slot == 0) {
            input.firstReader = entry;
            input.firstReaderEdge = index;
        } else {
            input.readers[slot] = entry;
            input.readerEdges[slot] = index;
        }
        if (reader != null && index == 0) {
            reader.firstInputSlot = slot;
        } else if (reader != null) {
            reader.inputSlots[index] = slot;
        }
    }

    private static int slotOf(Node reader, int index) {
        return index == 0 ? reader.firstInputSlot : reader.inputSlots[index];
    }

    private static int edgeAt(Node input, int slot) {
        return slot == 0 ? input.firstReaderEdge : input.readerEdges[slot];
    }

    /** Small arrays are kept, so that branches that switch back and forth allocate nothing. */
    private static boolean isMostlyEmpty(@Nullable Node[] array, int used) {
        return array.length > 1024 && used < array.length / 8;
    }

    private static void resizeInputs(Node reader, int length) {
        reader.inputSlots = Arrays.copyOf(reader.inputSlots, length);
        reader.inputs = Arrays.copyOf(reader.inputs, length);
    }

    private static void resizeReaders(Node input, int length) {
        input.readerEdges = Arrays.copyOf(input.readerEdges, length);
        input.readers = Arrays.copyOf(input.readers, length);
    }
}
