package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.SheetBuilder;
import dev.ripple.demo.sheet.book.SheetLayout;
import dev.ripple.demo.sheet.book.Style;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.w3c.dom.Element;

/** Streams the cells of one sheet into a builder. */
final class SheetReader {
    private static final Set<String> ROW_ATTRIBUTES = Set.of(
            "s", "customFormat", "ht", "customHeight", "outlineLevel", "collapsed", "thickTop", "thickBot", "ph");

    private final SheetBuilder sheetData;
    private final Values values;
    private final Styles styles;
    private final FormulaReader formulas;
    private final List<StoredSheet.Row> rows = new ArrayList<>();
    private final Map<String, String> rowAttributes = new HashMap<>();
    private final Map<Address, String> spills = new HashMap<>();
    private final Set<Integer> hiddenRows = new HashSet<>();
    private SheetLayout columns = SheetLayout.PLAIN;
    private int row = -1;
    private int column;
    private boolean rowHasStyle;

    SheetReader(SheetBuilder sheetData, Values values, Styles styles) {
        this.sheetData = sheetData;
        this.values = values;
        this.styles = styles;
        this.formulas = new FormulaReader(sheetData);
    }

    StoredSheet read(String name, String part, InputStream xml, boolean hidden) throws IOException {
        Element frame = Xml.parse(xml, "sheetData", this::readRows);
        columns = Columns.read(frame, styles);
        boolean filtered = !Elements.all(frame, "filterColumn").isEmpty()
                || Elements.child(frame, "sheetPr")
                        .filter(settings -> Xml.isTrue(settings.getAttribute("filterMode")))
                        .isPresent();
        sheetData.layout(new SheetLayout(
                columns.defaultWidth(), columns.widths(), columns.columnStyles(), hiddenRows, filtered, hidden));
        return new StoredSheet(name, part, new Xml().print(frame), rows, spills);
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
        row = new Address(number == null ? row + 1 : Integer.parseInt(number) - 1, 0).row();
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
        if (!attributes.isEmpty()) {
            rows.add(new StoredSheet.Row(
                    row,
                    rowAttributes.computeIfAbsent(attributes.toString(), first -> first),
                    rowHasStyle ? style(in).base() : -1));
        }
    }

    private void readCell(XMLStreamReader in) throws XMLStreamException {
        String place = in.getAttributeValue(null, "r");
        Address address = place == null ? new Address(row, column + 1) : Address.of(place);
        column = address.column();
        String type = Objects.requireNonNullElse(in.getAttributeValue(null, "t"), "n");
        String richer = in.getAttributeValue(null, "vm");
        String spill = in.getAttributeValue(null, "cm");
        if (spill != null) {
            spills.put(address, spill);
        }
        Style style = style(in);
        Value value = null;
        Content formula = null;
        while (Xml.nextChild(in)) {
            switch (in.getLocalName()) {
                case "v" -> value = values.read(type, in.getElementText(), richer);
                case "is" -> value = values.texts().read(in);
                case "f" -> formula = formulas.read(in, address);
                default -> Xml.skip(in);
            }
        }
        formulas.put(address, formula, value);
        if (formula != null
                && style.format().equals(NumberFormat.GENERAL)
                && !formula.impliedFormat().equals(NumberFormat.GENERAL)) {
            style = new Style(Style.INSISTED_GENERAL, style.base());
        }
        if (rowHasStyle || !style.equals(Style.PLAIN) || columns.columnStyles().containsKey(column)) {
            sheetData.style(address, style);
        }
    }

    private Style style(XMLStreamReader in) {
        String index = in.getAttributeValue(null, "s");
        return styles.get(index == null || index.isEmpty() ? 0 : Integer.parseInt(index));
    }
}
