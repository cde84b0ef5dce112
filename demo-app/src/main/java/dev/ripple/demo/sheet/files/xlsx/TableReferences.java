package dev.ripple.demo.sheet.files.xlsx;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Rewrites references such as {@code Sales[[#This Row],[Price]]} after columns were renamed or deleted. */
final class TableReferences {
    private static final String LOST = "#REF!";
    private static final String NAME = "(?:'.|[^\\[\\]'])";
    private static final Pattern COLUMN = Pattern.compile("\\[(" + NAME + "++)]");
    private static final Pattern TEXT_OR_REFERENCE =
            Pattern.compile("\"[^\"]*+\"|([\\p{L}\\d_.\\\\]++)(\\[(?:" + NAME + "|\\[" + NAME + "*+])*+])?");

    private final Set<String> removed = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Optional<String>> columns = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    void removeTable(String table) {
        removed.add(table);
    }

    /** Notes a column's new name, which is null if it has been deleted. */
    void changeColumn(String table, String column, @Nullable String name) {
        columns.put(table + "[" + column, Optional.ofNullable(name));
    }

    String mend(String formula) {
        if ((removed.isEmpty() && columns.isEmpty()) || !formula.contains("[")) {
            return formula;
        }
        return TEXT_OR_REFERENCE
                .matcher(formula)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(2) == null ? found.group() : mend(found.group(1), found.group(2))));
    }

    private String mend(String table, String brackets) {
        var mended = new StringBuilder(table);
        Matcher column = COLUMN.matcher(brackets);
        while (column.find()) {
            Optional<String> name = columns.get(table + "[" + column.group(1).replaceAll("'(.)", "$1"));
            if (name != null) {
                if (name.isEmpty()) {
                    return LOST;
                }
                column.appendReplacement(
                        mended, Matcher.quoteReplacement("[" + name.get().replaceAll("['#@\\[\\]]", "'$0") + "]"));
            }
        }
        return removed.contains(table) ? LOST : column.appendTail(mended).toString();
    }
}
