package dev.ripple.signals.async;

import dev.ripple.signals.Signal;
import dev.ripple.signals.events.Events;
import io.reactivex.rxjava3.core.Flowable;
import java.util.concurrent.Flow;
import org.reactivestreams.FlowAdapters;
import org.reactivestreams.tck.flow.FlowPublisherVerification;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;

/** The Reactive Streams TCK for {@link Flows#publisher}. The events' source can wait, so any length is possible. */
public class PublisherTckTest extends FlowPublisherVerification<Long> {
    private LoopThread thread;

    public PublisherTckTest() {
        super(LoopThread.environment(), 300);
    }

    @BeforeClass
    public void startThread() {
        thread = new LoopThread();
    }

    @AfterClass
    public void stopThread() {
        thread.close();
    }

    @Override
    public Flow.Publisher<Long> createFlowPublisher(long count) {
        var numbers = FlowAdapters.toFlowPublisher(Flowable.rangeLong(0, count));
        // An imported publisher is shared by its consumers. Here each subscriber imports it anew, to see all items.
        Events<Long> events = Events.values(Signal.constant(numbers)).take(1).switchMap(Flows::events);
        return thread.call(() -> Flows.publisher(events));
    }

    @Override
    public Flow.Publisher<Long> createFailedFlowPublisher() {
        Signal<Long> failing = Signal.computed(() -> {
            throw new IllegalStateException("failed on purpose");
        });
        return thread.call(() -> Flows.publisher(failing));
    }
}
