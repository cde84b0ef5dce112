package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.ChartData;
import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.HiddenRows;
import dev.ripple.demo.sheet.book.LineSettings;
import dev.ripple.demo.sheet.book.SheetBuilder;
import dev.ripple.demo.sheet.book.SheetLayout;
import dev.ripple.demo.sheet.book.Style;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Numbers;
import dev.ripple.demo.sheet.value.Value;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.poi.ss.util.CellAddress;
import org.w3c.dom.Element;

/** Streams the cells of one sheet into a builder. */
final class SheetReader {
    private static final double USUAL_HEIGHT = 15;
    private static final Set<String> ROW_ATTRIBUTES =
            Set.of("ht", "customHeight", "outlineLevel", "collapsed", "thickTop", "thickBot", "ph");

    private final SheetBuilder sheetData;
    private final Values values;
    private final Styles styles;
    private final FormulaReader formulas;
    private final Map<Integer, String> rows = new HashMap<>();
    private final Map<Integer, Double> heights = new HashMap<>();
    private final Map<Integer, Style> rowStyles = new HashMap<>();
    private final Map<String, String> rowAttributes = new HashMap<>();

    private final Set<Integer> hiddenRows = new HashSet<>();
    private LineSettings columns = SheetLayout.PLAIN.columns();
    private int row = -1;
    private int column;
    private boolean rowHasStyle;

    SheetReader(SheetBuilder sheetData, Values values, Styles styles) {
        this.sheetData = sheetData;
        this.values = values;
        this.styles = styles;
        this.formulas = new FormulaReader(sheetData);
    }

    StoredSheet read(
            String name, String part, InputStream xml, boolean hidden, List<Element> tables, List<ChartData> charts)
            throws IOException {
        Element frame = Xml.parse(xml, "sheetData", this::readRows);
        double usualHeight = Elements.child(frame, "sheetFormatPr")
                .map(format -> Elements.decimal(format, "defaultRowHeight", 0))
                .filter(height -> height > 0)
                .orElse(USUAL_HEIGHT);
        sheetData.layout(new SheetLayout(
                Columns.read(frame, styles),
                new LineSettings(usualHeight, heights, rowStyles),
                new HiddenRows(hiddenRows, SheetSettings.filtered(frame, tables, hiddenRows)),
                SheetSettings.merges(frame),
                charts,
                SheetSettings.display(frame, styles.get(0), hidden)));
        return new StoredSheet(name, part, new Xml().print(frame), rows, charts);
    }

    private void readRows(XMLStreamReader in, Element sheet) throws XMLStreamException {
        columns = Columns.read(sheet, styles);
        while (Xml.nextChild(in)) {
            startRow(in);
            while (Xml.nextChild(in)) {
                if (in.getLocalName().equals("c")) {
                    readCell(in);
                } else {
                    Xml.skip(in);
                }
            }
        }
    }

    private void startRow(XMLStreamReader in) {
        String number = in.getAttributeValue(null, "r");
        row = onSheet(number == null ? row + 1 : Integer.parseInt(number.strip()) - 1, 0)
                .row();
        column = -1;
        if (Xml.isTrue(in.getAttributeValue(null, "hidden"))) {
            hiddenRows.add(row);
        }
        var attributes = new StringBuilder();
        for (int at = 0; at < in.getAttributeCount(); at++) {
            if (ROW_ATTRIBUTES.contains(in.getAttributeLocalName(at))) {
                attributes.append(Escapes.attribute(in.getAttributeLocalName(at), in.getAttributeValue(at)));
            }
        }
        rowHasStyle = Xml.isTrue(in.getAttributeValue(null, "customFormat"));
        if (rowHasStyle) {
            rowStyles.put(row, style(in));
        }
        if (!attributes.isEmpty()) {
            rows.put(row, rowAttributes.computeIfAbsent(attributes.toString(), first -> first));
            Numbers.parse(Objects.requireNonNullElse(in.getAttributeValue(null, "ht"), ""))
                    .ifPresent(height -> heights.put(row, height));
        }
    }

    private void readCell(XMLStreamReader in) throws XMLStreamException {
        String place = in.getAttributeValue(null, "r");
        Address address =
                place == null ? onSheet(row, column + 1) : Address.parse(place).orElseGet(() -> offSheet(place));
        column = address.column();
        String type = Objects.requireNonNullElse(in.getAttributeValue(null, "t"), "n");
        String richer = in.getAttributeValue(null, "vm");
        boolean spills = in.getAttributeValue(null, "cm") != null;
        Style style = style(in);
        Value value = null;
        Content formula = null;
        while (Xml.nextChild(in)) {
            switch (in.getLocalName()) {
                case "v" -> value = values.read(type, in.getElementText(), richer);
                case "is" -> value = values.texts().read(in);
                case "f" -> formula = formulas.read(in, address, spills);
                default -> Xml.skip(in);
            }
        }
        formulas.put(address, formula, value);
        if (formula != null
                && style.format().equals(NumberFormat.GENERAL)
                && !formula.impliedFormat().equals(NumberFormat.GENERAL)) {
            style = style.with(Style.INSISTED_GENERAL);
        }
        if (rowHasStyle || !style.equals(styles.get(0)) || columns.styles().containsKey(column)) {
            sheetData.style(address, style);
        }
    }

    private static Address onSheet(int row, int column) {
        if (row >= Address.ROWS) {
            throw new FileLimitException("a sheet has more than", Address.ROWS, "rows");
        }
        if (column >= Address.COLUMNS) {
            throw new FileLimitException("a sheet has more than", Address.COLUMNS, "columns");
        }
        return new Address(row, column);
    }

    /** Fails, and tells a cell that lies past the limits from a garbled address. */
    private static Address offSheet(String place) {
        if (place.matches("[A-Z]{1,5}[1-9]\\d{0,8}")) {
            var cell = new CellAddress(place);
            return onSheet(cell.getRow(), cell.getColumn());
        }
        return Address.of(place);
    }

    private Style style(XMLStreamReader in) {
        String index = in.getAttributeValue(null, "s");
        return styles.get(index == null || index.isEmpty() ? 0 : Integer.parseInt(index));
    }
}
