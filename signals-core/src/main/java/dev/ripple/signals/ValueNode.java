package dev.ripple.signals;

import static dev.ripple.signals.Flags.DIRTY;
import static dev.ripple.signals.Flags.EMPTY;
import static dev.ripple.signals.Flags.FAILED;
import static dev.ripple.signals.Flags.FORMULA;
import static dev.ripple.signals.Flags.LOOSE;
import static dev.ripple.signals.Flags.OWNS;
import static dev.ripple.signals.Flags.POLLING;
import static dev.ripple.signals.Flags.UNCLAIMING;
import static dev.ripple.signals.Flags.UNSETTLED;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A node with a value. Its subclasses only store that value, each in its own type. */
abstract class ValueNode<T extends @Nullable Object> extends Node implements Signal<T> {
    /** Starts the node as a computed that has not run. */
    final void startAsComputed(Object body) {
        Objects.requireNonNull(body, "A computed needs a body, but it was null.");
        flags = FORMULA | LOOSE | DIRTY | EMPTY;
        checkedAt = Pull.birthmark(Threads.current());
    }

    /** Turns a new computed into a source, whose body reads the outside world. */
    final void startAsSource(Source source) {
        extras().attachment = new Attachment(this, Objects.requireNonNull(source, "source"));
        flags |= POLLING | UNCLAIMING;
    }

    @Override
    public final T peek() {
        readUntracked();
        return storedValue();
    }

    final void readUntracked() {
        if (graph.thread == Thread.currentThread() && !has(UNSETTLED | LOOSE | FAILED)) {
            return;
        }
        Node reader = Threads.currentFor(this).suspendTracking();
        try {
            read();
        } finally {
            Graph.resumeTracking(reader);
        }
    }

    /** Reads untracked, for a write that will replace any formula. One that has joined no graph runs outside all. */
    final void readToWrite() {
        if (graph != Graph.NONE || !has(FORMULA) || !Threads.runUnclaimed(this) || graph != Graph.NONE) {
            readUntracked();
        }
    }

    @Override
    abstract T storedValue();

    @Override
    public Signal<T> named(String name) {
        this.name = Names.checked(name);
        return this;
    }

    @Override
    public final Optional<NodeView> node() {
        return Optional.of(this);
    }

    /** Implements {@link Var#mutate} for the subclasses that are Vars. */
    public void mutate(Consumer<? super T> change) {
        Writes.mutate(this, () -> change.accept(peek()));
    }

    /** Implements {@link Var#formula}, given how this kind of node turns its body into a formula. */
    final Signal<@Nullable Supplier<? extends T>> bodySignal(Function<Object, Supplier<? extends T>> asFormula) {
        Threads.require(this, "read the formula of");
        Extras rare = extras();
        if (rare.bodySignal == null) {
            rare.bodySignal = new ObjectNode<@Nullable Object>(() -> {
                        if (Threads.current().reader != null) {
                            Threads.joinToRead(this); // A write here marks the new node, so they share a thread.
                        }
                        return body();
                    })
                    .withEquality((a, b) -> a == b)
                    .unclaiming();
        }
        return new ObjectNode<@Nullable Supplier<? extends T>>(
                        new Mapping<>(rare.bodySignal, body -> body == null ? null : asFormula.apply(body)))
                .unclaiming();
    }

    @Override
    final Lifetime lifetime(Graph g) {
        Extras rare = extras();
        if (rare.owned == null) {
            rare.owned = new Lifetime(g, null, null);
            rare.owned.keeper = new Keeper(this, false);
            flags |= OWNS;
        }
        return rare.owned;
    }

    /** Forgets the body. */
    abstract void dropBody();

    /** Copies the value to the prior value, to which a batch may return. */
    abstract void keepPrior(Graph g);

    /** Copies the prior value back. */
    abstract void restorePrior();

    /** Returns an action that puts the body and the value back as they are now. */
    abstract Runnable snapshot();
}
