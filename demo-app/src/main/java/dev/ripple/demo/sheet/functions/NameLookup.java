package dev.ripple.demo.sheet.functions;

import org.jspecify.annotations.Nullable;

/** The defined names, as a formula on one sheet sees them. */
@FunctionalInterface
public interface NameLookup {
    /** Knows no name. */
    NameLookup NONE = (sheet, name) -> null;

    /** Returns what a name or a table's name stands for, seen from the named sheet or else from this one, or null. */
    @Nullable Program name(@Nullable String sheet, String name);
}
