package dev.ripple.signals;

import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** One graph's stack of schedulers. Other threads look at it when they post. */
final class Schedulers {
    private final @Nullable Thread thread;
    private final Deque<Scheduler> installed = new ConcurrentLinkedDeque<>();
    private volatile @Nullable Scheduler provided;

    Schedulers(@Nullable Thread thread) {
        this.thread = thread;
    }

    void push(Scheduler scheduler) {
        installed.push(scheduler);
    }

    void remove(Scheduler scheduler) {
        installed.remove(scheduler);
    }

    @Nullable Scheduler find() {
        Scheduler top = installed.peek();
        if (top != null || thread == null) {
            return top;
        }
        for (int i = 0; provided == null && i < Providers.ALL.size(); i++) {
            Scheduler offered = Providers.ALL.get(i).schedulerOf(thread);
            if (offered != null) {
                provided = offered;
            }
        }
        return provided;
    }

    IllegalStateException missing(String purpose) {
        return new IllegalStateException(
                "Thread '" + Objects.requireNonNull(thread).getName() + "' has no scheduler, so it cannot " + purpose
                        + ". Use the JavaFX thread with fx-bindings, an EventLoop, or in a test VirtualTime.install().");
    }

    /** Loaded on first use, so that programs that neither post nor keep time never search for services. */
    private static final class Providers {
        static final List<Scheduler.Provider> ALL =
                ServiceLoader.load(Scheduler.Provider.class, Scheduler.class.getClassLoader()).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList();
    }
}
