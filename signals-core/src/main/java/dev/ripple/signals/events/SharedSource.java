package dev.ripple.signals.events;

import dev.ripple.signals.ForeignThreadException;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.engine.SchedulerStack;
import dev.ripple.signals.events.Occurrence.Kind;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A source that all its consumers share, attached while it has any. If attaching fails, they get an error and the
 * completion. Once it has completed, the next consumer attaches it afresh.
 */
final class SharedSource<T extends @Nullable Object> implements Connector<T> {
    /** Starts the source for a consumer that came at the time {@code since}, and returns what stops it. */
    interface Attach<T extends @Nullable Object> {
        Runnable attach(Sink<T> sink, long since);
    }

    private final Attach<T> attach;
    private final String name;
    /** Whether the events come from within the graph, so that inspection must show this source as reading them. */
    private final boolean relays;

    private Connection current;

    SharedSource(String name, Attach<T> attach) {
        this(name, false, attach);
    }

    private SharedSource(String name, boolean relays, Attach<T> attach) {
        this.name = name;
        this.relays = relays;
        this.attach = attach;
        current = new Connection();
    }

    /** Returns a source that is fed by a subscription to {@code upstream}. */
    static <T extends @Nullable Object, R extends @Nullable Object> SharedSource<R> relay(
            String name, Events<T> upstream, Function<? super Sink<R>, ? extends Sink<? super T>> operator) {
        return new SharedSource<R>(name, true, (out, since) -> {
            Scope scope = Scope.of(() -> Subscription.open("ripple:relay", upstream, since, operator.apply(out)));
            return scope::close;
        });
    }

    @Override
    public void connect(Stage<T> out) {
        if (current.detached || current.isComplete()) {
            current = new Connection();
        }
        current.since = Math.min(current.since, out.now());
        out.read(current, out.now());
    }

    /** The log of one attachment. */
    private final class Connection extends EventLog<T> {
        private final Signal<Boolean> attachment =
                Signal.polled(() -> true, changed -> start()).named("ripple:event source");

        /** When the first consumer came. Attaching happens later, and must not miss the upstream events in between. */
        private long since = Long.MAX_VALUE;

        private boolean detached;

        private final Supplier<Occurrence> output =
                relays ? Signal.computed(this::read).named(name) : this::read;

        Connection() {
            super(relays ? "ripple:relayed events" : name);
        }

        private Runnable start() {
            detached = false;
            Runnable detach = attachOrFail();
            return () -> {
                detached = true;
                since = Long.MAX_VALUE;
                detach.run();
            };
        }

        private Runnable attachOrFail() {
            try {
                return Objects.requireNonNull(
                        attach.attach(this, Math.min(since, Occurrence.now())),
                        "The event source returned null. Return the action that detaches it.");
            } catch (Throwable failure) {
                if (failure instanceof ForeignThreadException
                        || failure instanceof SchedulerStack.MissingException
                        || isComplete()) {
                    throw failure;
                }
                error(failure);
                complete();
                return () -> {};
            }
        }

        @Override
        public Occurrence newest() {
            return output.get();
        }

        private Occurrence read() {
            attachment.get();
            return super.newest();
        }

        /** Ignores what a source sends after it was detached, or after it completed. */
        @Override
        void append(Kind kind, @Nullable Object content) {
            if (!detached && !isComplete()) {
                super.append(kind, content);
            }
        }
    }
}
