package dev.ripple.signals.events;

import org.jspecify.annotations.Nullable;

/**
 * The events that share a key.
 *
 * @param <K> the type of the key
 * @param <T> the type of the events
 * @param key what the events have in common
 * @param events the events; a consumer that starts as soon as the group is announced gets all, from the first
 * @see Events#groupBy
 */
public record Group<K extends @Nullable Object, T extends @Nullable Object>(K key, Events<T> events) {}
