package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.LineSettings;
import dev.ripple.demo.sheet.book.PositionMap;
import dev.ripple.demo.sheet.book.Style;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Shift;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.w3c.dom.Element;

/** The widths and styles of a sheet's columns. Their outline levels and other attributes are carried along. */
final class Columns {
    /** What Excel adds to the characters of the default width, for a cell's margins. */
    private static final double PADDING = 1.14;

    private Columns() {}

    static LineSettings read(Element sheet, Styles styles) {
        double usual = Elements.child(sheet, "sheetFormatPr")
                .map(format -> format.hasAttribute("defaultColWidth")
                        ? Double.parseDouble(format.getAttribute("defaultColWidth"))
                        : Elements.number(format, "baseColWidth", 8) + PADDING)
                .filter(width -> width > 0)
                .orElse(8 + PADDING);
        var widths = new HashMap<Integer, Double>();
        var columnStyles = new HashMap<Integer, Style>();
        attributes(sheet, PositionMap.STILL).forEach((column, attributes) -> {
            if (Xml.isTrue(attributes.get("hidden"))) {
                widths.put(column, 0.0);
            } else if (attributes.containsKey("width")) {
                widths.put(column, Double.parseDouble(attributes.get("width")));
            }
            Style style = styles.get(Integer.parseInt(attributes.getOrDefault("style", "0")));
            if (style.base() != 0) {
                columnStyles.put(column, style);
            }
        });
        return new LineSettings(usual, widths, columnStyles);
    }

    static void write(Element sheet, LineSettings layout, PositionMap positions, Styles styles) {
        NavigableMap<Integer, Map<String, String>> columns = attributes(sheet, positions);
        layout.sizes().forEach((column, width) -> {
            Map<String, String> attributes = columns.computeIfAbsent(column, absent -> new HashMap<>());
            attributes.remove("hidden");
            if (width == 0) {
                attributes.put("hidden", "1");
            } else if (width != Double.parseDouble(attributes.getOrDefault("width", "0"))) {
                attributes.putAll(Map.of("width", width.toString(), "customWidth", "1"));
                attributes.remove("bestFit");
            }
        });
        layout.styles()
                .forEach((column, style) -> columns.computeIfAbsent(column, absent -> new HashMap<>())
                        .put("style", String.valueOf(styles.indexOf(style))));
        Elements.all(sheet, "cols").forEach(Elements::remove);
        Element run = null;
        for (Map.Entry<Integer, Map<String, String>> column : columns.entrySet()) {
            // Excel takes a column with no width for one of width zero.
            column.getValue().putIfAbsent("width", String.valueOf(layout.usualSize()));
            if (run == null || !column.getValue().equals(columns.get(column.getKey() - 1))) {
                run = Elements.append(
                        Elements.ensure(sheet, "cols", "sheetPr", "dimension", "sheetViews", "sheetFormatPr"), "col");
                Elements.set(run, "min", column.getKey() + 1);
                for (Map.Entry<String, String> attribute : column.getValue().entrySet()) {
                    Elements.set(run, attribute.getKey(), attribute.getValue());
                }
            }
            Elements.set(run, "max", column.getKey() + 1);
        }
    }

    /** Returns the attributes of each column that has any, by the index that it has now. */
    private static NavigableMap<Integer, Map<String, String>> attributes(Element sheet, PositionMap positions) {
        var columns = new TreeMap<Integer, Map<String, String>>();
        for (Element run : Elements.all(sheet, "col")) {
            if (!run.hasAttribute("min")) {
                continue;
            }
            var attributes = new HashMap<String, String>();
            for (String name :
                    List.of("width", "style", "hidden", "bestFit", "customWidth", "outlineLevel", "collapsed")) {
                if (run.hasAttribute(name)) {
                    attributes.put(name, run.getAttribute(name));
                }
            }
            int first = Math.max(1, Elements.number(run, "min", 1));
            int last = Math.min(Address.COLUMNS, Elements.number(run, "max", first));
            for (int column = first - 1; column < last; column++) {
                columns.put(positions.index(Shift.Axis.COLUMNS, column), new HashMap<>(attributes));
            }
        }
        columns.remove(-1);
        return columns;
    }
}
