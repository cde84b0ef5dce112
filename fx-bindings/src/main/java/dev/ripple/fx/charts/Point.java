package dev.ripple.fx.charts;

import dev.ripple.signals.collections.ListSignal;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/** What a chart shows for one item. A slice has its name as x. */
record Point<X, Y>(X x, Y y) {
    static <E, X, Y> ListSignal<Point<X, Y>> each(
            ListSignal<E> items, Function<? super E, ? extends X> x, Function<? super E, ? extends Y> y) {
        return items.mapEach(item -> {
            Supplier<String> message = () -> "A chart cannot show the null that was given for " + item + ".";
            return new Point<X, Y>(
                    Objects.requireNonNull(x.apply(item), message), Objects.requireNonNull(y.apply(item), message));
        });
    }

    /** Returns what stays while the value changes: x, or the category of a horizontal bar. */
    Object key() {
        return x instanceof Number && y instanceof String ? y : x;
    }
}
