package dev.ripple.demo.sheet.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A reference to a part of a table, such as {@code Sales[Total]}, {@code [@Price]} or
 * {@code Sales[[#Totals],[Jan]:[Mar]]}.
 *
 * @param table is empty for the table that holds the formula
 * @param columns has none for all columns, one, or the first and the last of a run
 */
public record TableRef(String table, Rows rows, List<String> columns) {
    private static final String NAME = "(?:'.|[^\\[\\]'])++";
    private static final Pattern WHOLE = Pattern.compile("(?s)([^\\[]*+)\\[(@?)(.*)]");
    private static final Pattern BARE = Pattern.compile("(?s)" + NAME);
    private static final Pattern ITEM = Pattern.compile("(?s)\\G\\s*+\\[(" + NAME + ")]\\s*+(?:[,;:](?!$)|$)");
    private static final Pattern NEEDS_NO_BRACKETS = Pattern.compile("[\\p{L}\\d_]+");

    /** The rows of a table that a reference takes. */
    public enum Rows {
        DATA("#Data"),
        ALL("#All"),
        HEADERS("#Headers"),
        TOTALS("#Totals"),
        THIS_ROW("#This Row"),
        HEADERS_AND_DATA("#Headers", "#Data"),
        DATA_AND_TOTALS("#Data", "#Totals");

        private final String items;

        Rows(String... items) {
            this.items = "[" + String.join("],[", items) + "]";
        }

        /** Tells whether this is never more than one row. */
        public boolean isOne() {
            return this == HEADERS || this == TOTALS || this == THIS_ROW;
        }
    }

    /** Returns the reference that a text spells, as it is typed or as a file has it. */
    public static Optional<TableRef> parse(String text) {
        Matcher whole = WHOLE.matcher(text);
        if (!whole.matches()) {
            return Optional.empty();
        }
        String inner = BARE.matcher(whole.group(3)).matches()
                ? "[" + whole.group(3) + "]"
                : whole.group(3).strip();
        var rows = new ArrayList<>(whole.group(2).isEmpty() ? List.<String>of() : List.of(Rows.THIS_ROW.items));
        var columns = new ArrayList<String>();
        int end = 0;
        for (Matcher item = ITEM.matcher(inner); item.find(); end = item.end()) {
            if (item.group(1).startsWith("#")) {
                rows.add("[" + item.group(1).strip() + "]");
            } else {
                columns.add(item.group(1).replaceAll("'(.)", "$1"));
            }
        }
        String items = rows.isEmpty() ? Rows.DATA.items : String.join(",", rows);
        return end < inner.length() || columns.size() > 2
                ? Optional.empty()
                : Arrays.stream(Rows.values())
                        .filter(each -> each.items.equalsIgnoreCase(items))
                        .findFirst()
                        .map(found -> new TableRef(whole.group(1), found, List.copyOf(columns)));
    }

    /** Returns the reference as a file has it, which knows no {@code @}. */
    public String stored() {
        if (columns.isEmpty()) {
            return table + (rows == Rows.DATA ? "[]" : rows.items.contains(",") ? "[" + rows.items + "]" : rows.items);
        }
        if (rows != Rows.DATA) {
            return table + "[" + rows.items + "," + run() + "]";
        }
        boolean bare = columns.size() == 1 && columns.get(0).strip().equals(columns.get(0));
        return table + (bare ? run() : "[" + run() + "]");
    }

    private String run() {
        return columns.stream()
                .map(column -> "[" + column.replaceAll("['#@\\[\\]]", "'$0") + "]")
                .collect(Collectors.joining(":"));
    }

    /** Returns the reference as it is typed. */
    @Override
    public String toString() {
        if (rows != Rows.THIS_ROW) {
            return stored();
        }
        boolean bare =
                columns.size() == 1 && NEEDS_NO_BRACKETS.matcher(columns.get(0)).matches();
        return table + "[@" + (bare ? columns.get(0) : run()) + "]";
    }
}
