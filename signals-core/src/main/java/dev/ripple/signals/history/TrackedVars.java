package dev.ripple.signals.history;

import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListChange;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.MapVar;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** The Vars that a history follows: those given to it one by one, and those of the rows of its lists. */
final class TrackedVars {
    private final MapVar<Tracked<?>, Reasons> reasons =
            MapVar.<Tracked<?>, Reasons>empty().named("ripple:tracked");
    private final ListVar<RowVars> lists = ListVar.<RowVars>empty().named("ripple:tracked lists");
    /** A Var that comes back must be the same to the old steps that hold it. */
    private final Map<Var<?>, WeakReference<Tracked<?>>> known = new WeakHashMap<>();

    /** The Vars with changes that are yet to be noted. As a view, it finds them without looking at the others. */
    final ListSignal<Tracked<?>> changed =
            reasons.keys().named("ripple:tracked").filter(Tracked::hasChanged).named("ripple:changed");

    /** Why a Var is followed: it was given directly, or so many rows have it. */
    private record Reasons(boolean direct, int rows) {
        static final Reasons NONE = new Reasons(false, 0);
    }

    /** The Vars of a list's rows, and those of them that are followed. */
    private record RowVars(ListSignal<Var<?>> vars, Var<List<Var<?>>> followed) {}

    Tracked<?> add(Var<?> target) {
        Tracked<?> tracked = trackedFor(target);
        set(tracked, new Reasons(true, reasonsFor(tracked).rows));
        return tracked;
    }

    void remove(Var<?> target) {
        Tracked<?> tracked = trackedFor(target);
        set(tracked, new Reasons(false, reasonsFor(tracked).rows));
        tracked.untracked = reasonsFor(tracked).rows == 0;
    }

    void addRows(ListSignal<Var<?>> vars) {
        var rows = new RowVars(vars, Var.<List<Var<?>>>of(List.of()).named("ripple:tracked rows"));
        follow(rows, vars.peek());
        lists.add(rows);
    }

    void clear() {
        reasons.clear();
        lists.clear();
        known.clear();
    }

    /** Starts to follow the rows that have come, and stops following those that have left. */
    void followRows() {
        for (RowVars rows : lists.peek()) {
            List<Var<?>> now;
            try {
                now = rows.vars.peek();
            } catch (Exception failure) {
                continue; // The list's effect reports it, and the rows stay as they were.
            }
            follow(rows, now);
        }
    }

    private void follow(RowVars rows, List<Var<?>> now) {
        if (now != rows.followed.peek()) {
            var splices = ListChange.<Var<?>>between(rows.followed.peek(), now).splices();
            splices.forEach(splice -> splice.added().forEach(each -> countRow(each, 1)));
            splices.forEach(splice -> splice.removed().forEach(each -> countRow(each, -1)));
            rows.followed.set(now);
        }
    }

    private void countRow(Var<?> target, int by) {
        Tracked<?> tracked = trackedFor(target);
        Reasons old = reasonsFor(tracked);
        set(tracked, new Reasons(old.direct, old.rows + by));
    }

    private Reasons reasonsFor(Tracked<?> tracked) {
        return reasons.peek().getOrDefault(tracked, Reasons.NONE);
    }

    private void set(Tracked<?> tracked, Reasons next) {
        if (next.equals(Reasons.NONE)) {
            reasons.remove(tracked);
        } else if (reasons.put(tracked, next) == null) {
            tracked.catchUp();
            tracked.untracked = false;
        }
    }

    private Tracked<?> trackedFor(Var<?> target) {
        WeakReference<Tracked<?>> reference = known.get(target);
        Tracked<?> tracked = reference == null ? null : reference.get();
        if (tracked == null) {
            tracked = new Tracked<>(target);
            known.put(target, new WeakReference<>(tracked));
        }
        return tracked;
    }
}
