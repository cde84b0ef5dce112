package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.TableDefinition;
import dev.ripple.demo.sheet.functions.Program;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The defined names and the tables of a book. Letter case does not tell names apart. */
public final class Names {
    static final Names NONE = new Names(List.of(), List.of());

    private final Map<Key, DefinedName> byKey = new LinkedHashMap<>();

    private final Map<String, TableDefinition> tables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    /** What each table's name stands for. */
    private final Map<String, Program> tableData = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private record Key(int scope, String capitals) {
        static Key of(int scope, String name) {
            return new Key(scope, name.toUpperCase(Locale.ROOT));
        }
    }

    /** A later name replaces an earlier one of the same scope. */
    Names(List<DefinedName> names, List<TableDefinition> tableList) {
        for (TableDefinition table : tableList) {
            tables.put(table.name(), table);
            if (new FormulaPool().lenient("=" + table.name() + "[]", Address.A1) instanceof Content.Computed data) {
                tableData.put(table.name(), data.program());
            }
        }
        names.forEach(name -> byKey.put(Key.of(name.scope(), name.name()), name));
    }

    /** Returns the name that a sheet knows: its own, or else the global one, or else null. */
    public @Nullable DefinedName find(int sheet, String name) {
        DefinedName local = byKey.get(Key.of(sheet, name));
        return local != null ? local : byKey.get(Key.of(DefinedName.GLOBAL, name));
    }

    /** Returns what a defined name or the name of a table stands for on a sheet, or null. */
    public @Nullable Program program(int sheet, String name) {
        DefinedName defined = find(sheet, name);
        return defined != null ? defined.program() : tableData.get(name);
    }

    /** Returns the table with this name, or null. */
    public @Nullable TableDefinition table(String name) {
        return tables.get(name);
    }

    /** Returns the table that holds a cell, or null. */
    public @Nullable TableDefinition tableAt(int sheet, Address cell) {
        for (TableDefinition table : tables.values()) {
            if (table.sheet() == sheet && table.range().contains(cell)) {
                return table;
            }
        }
        return null;
    }

    /** Returns all tables, in the order of their names. */
    public List<TableDefinition> tables() {
        return List.copyOf(tables.values());
    }

    Names withTables(List<TableDefinition> next) {
        return next.equals(tables()) ? this : new Names(all(), next);
    }

    /** Returns all names, in the order of their definition. */
    public List<DefinedName> all() {
        return List.copyOf(byKey.values());
    }

    /** Returns these names and one more, in place of any that is spelled the same. */
    public Names with(DefinedName name) {
        return new Names(Stream.concat(byKey.values().stream(), Stream.of(name)).toList(), tables());
    }

    /** Returns the names that {@code change} does not turn into null, or this object if it changes none. */
    public Names map(Function<DefinedName, @Nullable DefinedName> change) {
        List<DefinedName> next =
                all().stream().map(change).filter(Objects::nonNull).toList();
        return next.equals(all()) ? this : new Names(next, tables());
    }
}
