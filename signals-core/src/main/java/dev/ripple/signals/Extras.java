package dev.ripple.signals;

import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The state that few nodes have, kept apart so that the others stay small. */
final class Extras {
    @Nullable Throwable failure;

    @Nullable Cycle cycle;
    /** What reading this node throws while its cycle is still being explored. */
    @Nullable CycleException alarm;

    @Nullable BiPredicate<Object, Object> equality;

    /** Follows which body a Var has, once somebody has asked. */
    @Nullable ObjectNode<@Nullable Object> bodySignal;

    /** A Var's value before the batch wrote it, in the field that suits its kind. */
    @Nullable Object prior;

    long priorBits;

    /** How often the value has been changed in place, which comparing it cannot show. */
    int mutations;

    /** What the inputs list while the node is weak. */
    @Nullable StandIn standIn;

    int weakReaders;

    @Nullable Lifetime owned;

    @Nullable Attachment attachment;
}
