package dev.ripple.fx.internal.imports;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Source;
import java.util.function.Supplier;
import javafx.beans.Observable;
import org.jspecify.annotations.Nullable;

/** The source behind an imported list, set or map. It copies the content once per change that is read. */
public final class ContentImport<C> implements Source {
    private static final WeakIdentityCache<Signal<?>> SIGNALS = new WeakIdentityCache<>();

    private final Observable live;
    private final Supplier<C> copy;
    private @Nullable C snapshot;

    private ContentImport(Observable live, Supplier<C> copy) {
        this.live = live;
        this.copy = copy;
    }

    @SuppressWarnings("unchecked") // An observable is always imported as the same type.
    public static <C> Signal<C> of(Observable live, Supplier<C> copy) {
        return (Signal<C>) SIGNALS.share(live, () -> {
            var contents = new ContentImport<>(live, copy);
            // By identity, since an extractor reports a change that leaves the copies equal.
            return Signal.polled(contents::poll, contents, (old, copied) -> old == copied);
        });
    }

    private C poll() {
        if (snapshot == null || !snapshot.equals(live)) {
            snapshot = copy.get();
        }
        return snapshot;
    }

    @Override
    public Runnable attach(Runnable changed) {
        return new ImportSubscription(live, () -> {
            snapshot = null;
            changed.run();
        })::end;
    }
}
