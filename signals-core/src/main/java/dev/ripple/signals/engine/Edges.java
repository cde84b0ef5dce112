package dev.ripple.signals.engine;

import static dev.ripple.signals.engine.Flags.FAILED;
import static dev.ripple.signals.engine.Flags.INDEXED_READER;
import static dev.ripple.signals.engine.Flags.INHERITED;
import static dev.ripple.signals.engine.Flags.OBSERVED;
import static dev.ripple.signals.engine.Flags.REWIRED;
import static dev.ripple.signals.engine.Flags.ROUTED;
import static dev.ripple.signals.engine.Flags.SPOILED;
import static dev.ripple.signals.engine.Flags.STAMPED;
import static dev.ripple.signals.engine.Flags.WEAK;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Records what a node reads. A node always lists its inputs; they list it as a reader only while it is observed, which
 * is what leaves an unobserved computed free to be collected.
 */
final class Edges {
    /** Up to so many inputs, a search finds a repeated read sooner than stamps do. */
    private static final int MOST_SEARCHED = 8;

    private Edges() {}

    /** Moves the cursor on if the reader's last run read {@code input} at this point too. */
    static boolean isPredicted(Graph g, Node reader, ValueNode input) {
        int next = g.cursor;
        if (next == 0
                ? reader.firstInput != input
                : next < 0 || next >= reader.inputs.length || reader.inputs[next] != input) {
            return false;
        }
        g.cursor = next + 1;
        return true;
    }

    /** Puts the input at the cursor, in place of what was there, unless this run has read it already. */
    static void track(Graph g, Node reader, ValueNode input) {
        int index = g.cursor;
        try {
            if (index > 0 && isAmongFirst(index, reader, input)) {
                return;
            }
            if (index == reader.inputCount || reader.input(index) != input) {
                put(g, reader, index, input);
            }
        } catch (StackOverflowError overflow) {
            reader.flags |= SPOILED; // The end of the run, with more stack, repairs the edge.
            throw overflow;
        }
        if (reader.has(STAMPED)) {
            input.readIndex = index;
        }
        g.cursor = index + 1;
    }

    /** May miss an input of a wide reader, which then only gets a second edge. */
    private static boolean isAmongFirst(int count, Node reader, ValueNode input) {
        if (count <= MOST_SEARCHED) {
            for (int index = 0; index < count; index++) {
                if (reader.input(index) == input) {
                    return true;
                }
            }
            return false;
        }
        if (!reader.has(STAMPED)) {
            reader.flags |= STAMPED;
            for (int index = reader.inputCount - 1; index >= 0; index--) {
                reader.input(index).readIndex = index;
            }
        }
        return input.readIndex < count && reader.input(input.readIndex) == input;
    }

    /** Replaces the input at {@code index}, or appends one. */
    static void put(Graph g, Node reader, int index, ValueNode input) {
        boolean observed = reader.has(OBSERVED);
        if (reader.has(INDEXED_READER)) {
            reader.flags |= REWIRED;
        }
        if (index == reader.inputCount) {
            if (index > 0 && index >= reader.inputs.length) {
                resizeInputs(reader, index * 2);
            }
        } else if (observed) {
            unsubscribe(g, reader, index);
        }
        setInput(reader, index, input);
        if (index == reader.inputCount) {
            reader.inputCount++;
        }
        if (observed) {
            subscribe(g, reader, index, input);
            if ((reader.flags & ~input.flags & (OBSERVED | INHERITED)) != 0) {
                g.observation.begin(g, reader, input);
            }
        }
    }

    /** Drops all inputs but the first {@code count}. */
    static void truncate(Graph g, Node reader, int count) {
        for (int index = reader.inputCount - 1; index >= count; index--) {
            if (reader.has(OBSERVED)) {
                unsubscribe(g, reader, index);
            }
            setInput(reader, index, null);
            reader.inputCount = index;
        }
        if (isMostlyEmpty(reader.inputs, count)) {
            resizeInputs(reader, count * 2);
        }
    }

    /** Adds the reader to the readers of its input at {@code index}. */
    static void subscribe(Graph g, Node reader, int index, ValueNode input) {
        int slot = input.readerEnd;
        if (slot > 0 && slot >= input.readers.length) {
            resizeReaders(input, slot * 2);
            if (input.strongReaders < input.readerCount()) {
                g.weakReaders.sweepLater(g, input); // A model that is never written would collect them without end.
            }
        }
        Object entry = WeakEntry.of(reader);
        place(input, slot, entry, reader, index);
        input.readerEnd = slot + 1;
        if (entry == reader) {
            countStrongReader(g, input);
        }
        if (input.has(ROUTED)) {
            Routing.spread(input, reader);
        }
    }

    /** Removes the reader from the readers of its input at {@code index}, and keeps the others in order. */
    static void unsubscribe(Graph g, Node reader, int index) {
        ValueNode input = reader.input(index);
        int slot = slotOf(reader, index);
        // It is missing if a stack overflow came between recording the edge and subscribing.
        if (slot < input.readerEnd && input.reader(slot) == reader) {
            vacate(g, input, slot);
        }
    }

    static boolean isSubscribed(Node reader, int index) {
        ValueNode input = reader.input(index);
        int slot = slotOf(reader, index);
        return slot < input.readerEnd && input.reader(slot) == reader && edgeAt(input, slot) == index;
    }

    /** Makes the reader's input at {@code index} list it weakly or strongly, as its flag now says. */
    static void relist(Graph g, Node reader, int index) {
        ValueNode input = reader.input(index);
        int slot = slotOf(reader, index);
        Object entry = WeakEntry.of(reader);
        if (isSubscribed(reader, index) && input.readerEntry(slot) != entry) {
            place(input, slot, entry, reader, index);
            if (entry == reader) {
                countStrongReader(g, input);
            } else {
                discountStrongReader(g, input);
            }
        }
    }

    /** Empties a slot of the input's readers. */
    static void vacate(Graph g, ValueNode input, int slot) {
        Object entry = input.readerEntry(slot);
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
        if (!(entry instanceof WeakEntry)) {
            discountStrongReader(g, input);
        }
        if (input.readerEnd == 0 || input.has(FAILED | INHERITED)) {
            g.observation.question(g, input);
        }
    }

    private static void countStrongReader(Graph g, ValueNode input) {
        if (input.strongReaders++ == 0 && (input.has(WEAK) || Family.isMember(input))) {
            g.weakReaders.reviewLater(g, input);
        }
    }

    private static void discountStrongReader(Graph g, ValueNode input) {
        if (--input.strongReaders == 0 && (input.readerEnd > 0 || Family.isMember(input))) {
            g.weakReaders.reviewLater(g, input);
        }
    }

    /** Counts a new gap, and packs the readers once three quarters of them are gaps. */
    private static void closeGaps(ValueNode input) {
        int gaps = input.readerEdges[0] + 1;
        int end = input.readerEnd;
        while (end > 0 && input.readerEntry(end - 1) == null) {
            end--;
            gaps--;
        }
        if (gaps > 0 && gaps >= end - end / 4) {
            end = pack(input, end);
            gaps = 0;
        }
        input.readerEnd = end;
        input.readerEdges[0] = gaps;
        if (isMostlyEmpty(input.readers, end)) {
            resizeReaders(input, end * 2);
        }
    }

    /** Moves the readers down over the gaps, and returns their number. */
    private static int pack(ValueNode input, int end) {
        int packed = 0;
        for (int slot = 0; slot < end; slot++) {
            Object entry = input.readerEntry(slot);
            if (entry != null) {
                place(input, packed++, entry, WeakEntry.resolve(entry), edgeAt(input, slot));
            }
        }
        Arrays.fill(input.readers, packed, end, null);
        return packed;
    }

    private static void place(ValueNode input, int slot, Object entry, @Nullable Node reader, int index) {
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

    private static void setInput(Node reader, int index, @Nullable ValueNode input) {
        if (index == 0) {
            reader.firstInput = input;
        } else {
            reader.inputs[index] = input;
        }
    }

    private static int slotOf(Node reader, int index) {
        return index == 0 ? reader.firstInputSlot : reader.inputSlots[index];
    }

    private static int edgeAt(ValueNode input, int slot) {
        return slot == 0 ? input.firstReaderEdge : input.readerEdges[slot];
    }

    /** Small arrays are kept, so that branches that switch back and forth allocate nothing. */
    private static boolean isMostlyEmpty(@Nullable Object[] array, int used) {
        return array.length > 1024 && used < array.length / 8;
    }

    private static void resizeInputs(Node reader, int length) {
        reader.inputSlots = Arrays.copyOf(reader.inputSlots, length);
        reader.inputs = Arrays.copyOf(reader.inputs, length);
    }

    private static void resizeReaders(ValueNode input, int length) {
        input.readerEdges = Arrays.copyOf(input.readerEdges, length);
        input.readers = Arrays.copyOf(input.readers, length);
    }
}
