package dev.ripple.fx.internal;

import dev.ripple.signals.NodeView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The bindings of one thread, for debugging tools. They are held weakly. */
public final class OpenBindings {
    private static final ThreadLocal<OpenBindings> CURRENT = ThreadLocal.withInitial(OpenBindings::new);

    private final List<BindingHandle> handles = new ArrayList<>();
    private int purgeAt = 64;
    /** See {@link BindingEffect#survivingFirstFailure}. */
    boolean survivingFirstFailure;

    private OpenBindings() {}

    static OpenBindings current() {
        return CURRENT.get();
    }

    void add(BindingHandle handle) {
        if (handles.size() >= purgeAt) {
            handles.removeIf(known -> openBinding(known) == null);
            purgeAt = handles.size() * 2 + 64;
        }
        handles.add(handle);
    }

    /** Returns the node of each open binding of this thread, oldest first, with its target. */
    public static Map<NodeView, Object> snapshot() {
        Map<NodeView, Object> targets = new LinkedHashMap<>();
        for (BindingHandle handle : current().handles) {
            BindingEffect binding = openBinding(handle);
            if (binding != null) {
                targets.put(binding.node(), binding.binder.target());
            }
        }
        return targets;
    }

    private static @Nullable BindingEffect openBinding(BindingHandle handle) {
        BindingEffect binding = handle.get();
        return binding == null || binding.isClosed() ? null : binding;
    }
}
