package dev.ripple.signals.events;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The operators that keep state or have several inputs. Each connection makes its own state. */
final class EventOperators {
    private static final Object NOTHING = new Object();

    private EventOperators() {}

    static <T extends @Nullable Object> Connector<T> take(Events<T> source, long count) {
        return out -> {
            if (count == 0) {
                out.complete();
                return;
            }
            UndoableRef<Long> left = out.state(count);
            out.closable().<T>listen(source, event -> {
                out.emit(event);
                if (left.set(left.get() - 1) == 0) {
                    out.complete();
                }
            });
        };
    }

    static <T extends @Nullable Object> Connector<T> takeUntil(Events<T> source, Events<?> stop) {
        return out -> {
            out.closable()
                    .<@Nullable Object>listen(stop, event -> out.complete())
                    .onComplete(() -> {});
            out.<T>listen(source, out::emit);
        };
    }

    static <T extends @Nullable Object> Connector<T> drop(Events<T> source, long count) {
        return out -> {
            UndoableRef<Long> left = out.state(count);
            out.<T>listen(source, event -> {
                if (left.get() == 0) {
                    out.emit(event);
                } else {
                    left.set(left.get() - 1);
                }
            });
        };
    }

    static <T extends @Nullable Object> Connector<T> distinct(Events<T> source) {
        return out -> {
            UndoableRef<@Nullable Object> last = out.<@Nullable Object>state(NOTHING);
            out.<T>listen(source, event -> {
                if (!Objects.equals(last.get(), event)) {
                    last.set(event);
                    out.emit(event);
                }
            });
        };
    }

    static <T extends @Nullable Object> Connector<T> unique(Events<T> source) {
        return out -> {
            Set<T> seen = new HashSet<>();
            out.<T>listen(source, event -> {
                if (seen.add(event)) {
                    out.pipeline.onUndo(() -> seen.remove(event));
                    out.emit(event);
                }
            });
        };
    }

    /** Emits each {@code size} events, and then forgets the oldest {@code step} of them. */
    static <T extends @Nullable Object> Connector<List<T>> windows(
            Events<T> source, int size, int step, boolean emitsRest) {
        return out -> {
            UndoableRef<List<T>> window = out.<List<T>>state(new ArrayList<>());
            out.<T>listen(source, event -> {
                        List<T> events = window.get();
                        if (events.size() < size - 1) {
                            events.add(event);
                            out.pipeline.onUndo(() -> events.remove(events.size() - 1));
                        } else {
                            List<T> full = new ArrayList<>(events);
                            full.add(event);
                            window.set(new ArrayList<>(full.subList(step, size)));
                            out.emit(Collections.unmodifiableList(full));
                        }
                    })
                    .onComplete(() -> {
                        if (emitsRest && !window.get().isEmpty()) {
                            out.emit(Collections.unmodifiableList(new ArrayList<>(window.get())));
                        }
                        out.complete();
                    });
        };
    }

    static <T extends @Nullable Object> Connector<T> merge(List<? extends Events<? extends T>> sources) {
        return out -> {
            Runnable leave = countDown(out, out.state(sources.size()));
            sources.forEach(source -> out.<T>listen(source, out::emit).onComplete(leave));
            if (sources.isEmpty()) {
                out.complete();
            }
        };
    }

    static <T extends @Nullable Object, R extends @Nullable Object> Connector<R> switchMap(
            Events<T> source, Function<? super T, ? extends Events<? extends R>> pick) {
        return out -> {
            UndoableRef<Integer> open = out.state(1);
            Runnable leave = countDown(out, open);
            UndoableRef<Runnable> closeInner = out.<Runnable>state(() -> {});
            Stage<T> outer = out.<T>listen(source, event -> {}).onComplete(leave);
            Stage<R> slot = out.<R>listen(new Events<R>(Stage::reserveRank), out::emit);
            outer.onEvent(event -> {
                closeInner.get().run();
                open.set(1);
                Events<? extends R> picked = Objects.requireNonNull(
                        pick.apply(event), "A switchMap picked null. Pick Events.empty() instead.");
                open.set(2);
                Stage<R> inner = slot.<R>listen(picked, slot::emit).closable().onComplete(leave);
                closeInner.set(inner::close);
            });
        };
    }

    /** Returns what an input runs when it completes. The last to do so completes the output. */
    private static Runnable countDown(Stage<?> out, UndoableRef<Integer> open) {
        return () -> {
            if (open.set(open.get() - 1) == 0) {
                out.complete();
            }
        };
    }
}
