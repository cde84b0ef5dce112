package dev.ripple.signals.async;

import static java.util.Objects.requireNonNull;

import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.events.Events;
import dev.ripple.signals.events.Held;
import dev.ripple.signals.events.Sink;
import java.util.concurrent.Flow;
import org.jspecify.annotations.Nullable;

/**
 * Carries signals and events to and from {@link Flow}, and so to and from any Reactive Streams library. The other side
 * may use any thread; this side is the graph's thread, which needs a {@link Scheduler}.
 */
public final class Flows {
    private static final Overflow DEFAULT_BUFFER = Overflow.buffer(65_536);

    private Flows() {}

    /**
     * Returns a publisher's items as events, and its failure as an error followed by completion. It is subscribed to
     * while the stream has consumers, and asked for at most 256 items more than the slowest has taken.
     */
    public static <T> Events<T> events(Flow.Publisher<? extends T> publisher) {
        return importing(publisher, null);
    }

    /** Returns the events of a publisher that cannot wait, such as a sensor's. It is asked for all that it has. */
    public static <T> Events<T> events(Flow.Publisher<? extends T> publisher, Overflow overflow) {
        return importing(publisher, requireNonNull(overflow, "overflow"));
    }

    /** Returns a signal of a publisher's latest item, which fails if the publisher does. Closing it cancels. */
    public static <T> Held<T> signal(Flow.Publisher<? extends T> publisher, T initial) {
        return Flows.<T>events(publisher).hold(initial);
    }

    /**
     * Returns a subscriber, for one use, that passes items to {@code sink} on this thread while that is ready. It
     * cancels when the running scope or effect closes.
     */
    public static <T> Flow.Subscriber<T> subscriber(Sink<? super T> sink) {
        return new SinkSubscriber<>(requireNonNull(sink, "sink"), null);
    }

    /** Returns a publisher of events that buffers up to 65,536 for each subscriber, and then fails. */
    public static <T> Flow.Publisher<T> publisher(Events<? extends T> events) {
        return publisher(events, DEFAULT_BUFFER);
    }

    /** Returns a publisher of a signal's value and then its changes. A slow subscriber gets the latest. */
    public static <T> Flow.Publisher<T> publisher(Signal<? extends T> signal) {
        return publisher(Events.<T>values(signal), Overflow.latest());
    }

    /**
     * Returns a publisher of the events from each subscription on. A source that can wait does so for demand, and
     * {@code overflow} deals with the others. The first error ends a subscription, and so does a null. All are
     * completed when the running scope or effect closes.
     */
    public static <T> Flow.Publisher<T> publisher(Events<? extends T> events, Overflow overflow) {
        requireNonNull(events, "events");
        requireNonNull(overflow, "overflow");
        Scheduler scheduler = Scheduler.current();
        Scope owner = Scope.of(() -> {});
        return subscriber -> new PublisherSubscription<T>(requireNonNull(subscriber, "subscriber"), scheduler, overflow)
                .open(events, owner);
    }

    static boolean isCurrent(Scheduler scheduler) {
        return Scheduler.find().orElse(null) == scheduler;
    }

    private static <T> Events<T> importing(Flow.Publisher<? extends T> publisher, @Nullable Overflow overflow) {
        requireNonNull(publisher, "publisher");
        return Events.<T>from(sink -> {
            var inlet = new SinkSubscriber<T>(sink, overflow);
            try {
                publisher.subscribe(inlet);
            } catch (RuntimeException refused) {
                inlet.onError(refused);
            }
            return inlet::close;
        });
    }
}
