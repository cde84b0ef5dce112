package dev.ripple.signals.async;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Flow;

/** A subscriber that requests only when told to. It writes an error down as its class, and completion as "|". */
final class Probe implements Flow.Subscriber<Object> {
    final List<Object> seen = new ArrayList<>();
    Flow.Subscription subscription;

    static Probe on(Flow.Publisher<?> publisher) {
        var probe = new Probe();
        publisher.subscribe(probe);
        return probe;
    }

    @Override
    public void onSubscribe(Flow.Subscription given) {
        subscription = given;
    }

    @Override
    public void onNext(Object item) {
        seen.add(item);
    }

    @Override
    public void onError(Throwable error) {
        seen.add(error.getClass());
    }

    @Override
    public void onComplete() {
        seen.add("|");
    }
}
