package dev.ripple.fx.support;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.prefs.AbstractPreferences;

/** Preferences that touch no file. */
public final class MemoryPreferences extends AbstractPreferences {
    public final Map<String, String> stored = new ConcurrentHashMap<>();

    public MemoryPreferences() {
        super(null, "");
    }

    @Override
    protected void putSpi(String key, String value) {
        stored.put(key, value);
    }

    @Override
    protected String getSpi(String key) {
        return stored.get(key);
    }

    @Override
    protected void removeSpi(String key) {
        stored.remove(key);
    }

    @Override
    protected String[] keysSpi() {
        return stored.keySet().toArray(String[]::new);
    }

    @Override
    protected String[] childrenNamesSpi() {
        return new String[0];
    }

    @Override
    protected AbstractPreferences childSpi(String name) {
        throw new UnsupportedOperationException();
    }

    @Override
    protected void removeNodeSpi() {}

    @Override
    protected void syncSpi() {}

    @Override
    protected void flushSpi() {}
}
