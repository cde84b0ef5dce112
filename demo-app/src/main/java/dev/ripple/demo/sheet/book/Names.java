package dev.ripple.demo.sheet.book;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The defined names of a book. Letter case does not tell names apart. */
public final class Names {
    static final Names NONE = new Names(List.of());

    private final Map<Key, DefinedName> byKey = new LinkedHashMap<>();

    private record Key(int scope, String capitals) {
        static Key of(int scope, String name) {
            return new Key(scope, name.toUpperCase(Locale.ROOT));
        }
    }

    /** A later name replaces an earlier one of the same scope. */
    Names(List<DefinedName> names) {
        names.forEach(name -> byKey.put(Key.of(name.scope(), name.name()), name));
    }

    /** Returns the name that a sheet knows: its own, or else the global one, or else null. */
    public @Nullable DefinedName find(int sheet, String name) {
        DefinedName local = byKey.get(Key.of(sheet, name));
        return local != null ? local : byKey.get(Key.of(DefinedName.GLOBAL, name));
    }

    /** Returns all names, in the order of their definition. */
    public List<DefinedName> all() {
        return List.copyOf(byKey.values());
    }

    /** Returns these names and one more, in place of any that is spelled the same. */
    public Names with(DefinedName name) {
        return new Names(Stream.concat(byKey.values().stream(), Stream.of(name)).toList());
    }

    /** Returns the names that {@code change} does not turn into null, or this object if it changes none. */
    public Names map(Function<DefinedName, @Nullable DefinedName> change) {
        List<DefinedName> next =
                all().stream().map(change).filter(Objects::nonNull).toList();
        return next.equals(all()) ? this : new Names(next);
    }
}
