package dev.ripple.signals.engine;

import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The state that few nodes have, kept apart so that the others stay small. */
final class Extras {
    @Nullable Throwable failure;

    @Nullable Cycle cycle;

    @Nullable BiPredicate<@Nullable Object, @Nullable Object> equality;

    /** A Var's value before the batch wrote it, in the field that suits its kind, and that value's timestamp. */
    @Nullable Object prior;

    long priorBits;
    long priorChangedAt;

    /** Whether {@link Graph#priors} lists the node. */
    boolean holdsPrior;

    /** The clock when the value was last changed in place, or passed such a change on. */
    long mutatedAt;

    /** The sample that the body last opened. */
    @Nullable Sample<?> opened;

    /** The computed that follows which body a Var has, once somebody has asked. */
    @Nullable ValueNode bodyFollower;

    @Nullable Owner owned;

    @Nullable Attachment attachment;

    @Nullable Routing routing;

    Family.@Nullable Membership membership;

    /** The last post that took a detour. See {@link Posts}. */
    volatile @Nullable PostedWrite detoured;

    /** The public look at the node, once somebody has asked. */
    @Nullable Object view;

    @Nullable SourcePlace place;
}
