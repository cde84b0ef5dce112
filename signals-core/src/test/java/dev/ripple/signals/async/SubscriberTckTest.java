package dev.ripple.signals.async;

import dev.ripple.signals.events.Emitter;
import java.util.concurrent.Flow;
import org.reactivestreams.tck.flow.FlowSubscriberBlackboxVerification;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;

/** The Reactive Streams TCK for {@link Flows#subscriber}, which {@link Flows#events} uses too. */
public class SubscriberTckTest extends FlowSubscriberBlackboxVerification<Integer> {
    private LoopThread thread;

    public SubscriberTckTest() {
        super(LoopThread.environment());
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
    public Flow.Subscriber<Integer> createFlowSubscriber() {
        return thread.call(() -> Flows.subscriber(Emitter.<Integer>create()));
    }

    @Override
    public Integer createElement(int element) {
        return element;
    }
}
