package dev.ripple.fx.internal;

import dev.ripple.signals.NodeView;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The open bindings of each thread, for debugging tools. They are held weakly. */
public final class OpenBindings {
    private static final ThreadLocal<OpenBindings> CURRENT = ThreadLocal.withInitial(OpenBindings::new);

    private final List<WeakReference<BindingEffect>> bindings = new ArrayList<>();
    private int purgeAt = 64;

    private OpenBindings() {}

    static void add(BindingEffect binding) {
        OpenBindings open = CURRENT.get();
        if (open.bindings.size() >= open.purgeAt) {
            open.bindings.removeIf(weak -> targetOf(weak.get()) == null);
            open.purgeAt = open.bindings.size() * 2 + 64;
        }
        open.bindings.add(new WeakReference<>(binding));
    }

    /** Returns the node of each open binding of this thread, oldest first, with its target. */
    public static Map<NodeView, Object> snapshot() {
        Map<NodeView, Object> targets = new LinkedHashMap<>();
        for (WeakReference<BindingEffect> weak : CURRENT.get().bindings) {
            BindingEffect binding = weak.get();
            Object target = targetOf(binding);
            if (binding != null && target != null) {
                targets.put(binding.node(), target);
            }
        }
        return targets;
    }

    private static @Nullable Object targetOf(@Nullable BindingEffect binding) {
        Binder binder = binding == null ? null : binding.get();
        return binder == null ? null : binder.target();
    }
}
