package dev.ripple.signals.testing;

import dev.ripple.signals.GraphListener;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Scope;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Checks that code leaves nothing subscribed or scheduled once its scope is closed. */
public final class Leaks {
    private Leaks() {}

    /**
     * Runs {@code block} in a scope, closes that, and runs the tasks that are queued. It uses the thread's {@link
     * VirtualTime}, and installs one meanwhile if there is none.
     *
     * @throws AssertionError that names each effect, source and timer that began in the block and is still alive
     */
    public static void assertNone(Runnable block) {
        if (Scheduler.find().orElse(null) instanceof VirtualTime time) {
            check(time, block);
        } else {
            try (var time = VirtualTime.install()) {
                check(time, block);
            }
        }
    }

    private static void check(VirtualTime time, Runnable block) {
        long firstTimer = time.nextSerial();
        Set<NodeView> opened = new LinkedHashSet<>();
        try (Scope listening = GraphListener.install(new GraphListener() {
            @Override
            public void opened(NodeView node) {
                opened.add(node);
            }
        })) {
            Scope.of(block).close();
            time.advance(Duration.ZERO);
        }
        List<String> left = new ArrayList<>();
        opened.stream().filter(NodeView::isObserved).map(NodeView::name).forEach(left::add);
        left.addAll(time.timersFrom(firstTimer));
        if (!left.isEmpty()) {
            throw new AssertionError("The scope is closed, but these are still subscribed or scheduled:\n  "
                    + String.join("\n  ", left));
        }
    }
}
