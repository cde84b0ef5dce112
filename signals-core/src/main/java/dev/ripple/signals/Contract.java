package dev.ripple.signals;

import dev.ripple.signals.engine.Graph;
import dev.ripple.signals.engine.SchedulerStack;
import dev.ripple.signals.engine.Vocabulary;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Gives the engine the public exceptions, and the schedulers that toolkits provide. */
final class Contract implements Vocabulary {
    static final Contract INSTANCE = new Contract();

    private Contract() {}

    @Override
    public RuntimeException cycle(String message, List<String> path) {
        return new CycleException(message, path);
    }

    @Override
    public RuntimeException foreignThread(String message) {
        return new ForeignThreadException(message);
    }

    @Override
    public boolean isForeignThread(@Nullable Throwable failure) {
        return failure instanceof ForeignThreadException;
    }

    @Override
    public @Nullable Scheduler providedScheduler(Thread thread) {
        for (Scheduler.Provider provider : Providers.ALL) {
            Scheduler offered = provider.schedulerOf(thread);
            if (offered != null) {
                return offered;
            }
        }
        return null;
    }

    /** Returns the scheduler that a graph uses, if it has one. */
    static @Nullable Scheduler findScheduler(Graph g) {
        return (Scheduler) SchedulerStack.of(g).find(INSTANCE);
    }

    static Scheduler requireScheduler(Graph g) {
        Scheduler found = findScheduler(g);
        if (found == null) {
            throw SchedulerStack.of(g).missing("keep time or take results from other threads");
        }
        return found;
    }

    /** Loaded on first use, so that programs that neither post nor keep time never search for services. */
    private static final class Providers {
        static final List<Scheduler.Provider> ALL =
                ServiceLoader.load(Scheduler.Provider.class, Scheduler.class.getClassLoader()).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList();
    }
}
