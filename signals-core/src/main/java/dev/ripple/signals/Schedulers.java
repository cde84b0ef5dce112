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
    private final Deque<Installed> installed = new ConcurrentLinkedDeque<>();
    private volatile @Nullable Scheduler provided;

    /** Equal only to itself, as one scheduler may be on the stack twice. */
    private static final class Installed {
        final Scheduler scheduler;

        Installed(Scheduler scheduler) {
            this.scheduler = scheduler;
        }
    }

    Schedulers(@Nullable Thread thread) {
        this.thread = thread;
    }

    /** Returns what takes the scheduler off the stack again, wherever it is by then. */
    Runnable push(Scheduler scheduler) {
        var entry = new Installed(scheduler);
        installed.push(entry);
        return () -> installed.remove(entry);
    }

    /** Returns the scheduler in use, or throws an exception that says what needed one. */
    Scheduler require() {
        Scheduler found = find();
        if (found == null) {
            throw missing("keep time or take results from other threads");
        }
        return found;
    }

    @Nullable Scheduler find() {
        Installed top = installed.peek();
        if (top != null) {
            return top.scheduler;
        }
        for (int i = 0; provided == null && thread != null && i < Providers.ALL.size(); i++) {
            Scheduler offered = Providers.ALL.get(i).schedulerOf(thread);
            if (offered != null) {
                provided = offered;
            }
        }
        return provided;
    }

    IllegalStateException missing(String purpose) {
        return new NoSchedulerException(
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
