package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.book.GridBuilder;
import dev.ripple.demo.sheet.book.PositionMap;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import org.w3c.dom.Element;

/** Streams the cells of one sheet, with their current values, into the frame that the sheet had in its file. */
final class SheetWriter {
    private static final String ROWS = "rows go here";
    private static final int CHUNK = 1 << 15;

    private final Sheet sheet;
    private final SheetData sheetData;
    private final Shared shared;
    private final Map<Address, Value.Text> headings;
    private final NavigableMap<Integer, String> rows = new TreeMap<>();
    private final FormulaWriter formulas;
    private final StringBuilder text = new StringBuilder();

    private int row = -1;

    SheetWriter(Sheet sheet, StoredSheet stored, Map<Address, Value.Text> headings, Shared shared) {
        this.sheet = sheet;
        this.sheetData = sheet.data();
        this.shared = shared;
        this.headings = headings;
        var positions = new PositionMap(sheetData.shifts());
        rows.putAll(positions.byLine(Shift.Axis.ROWS, stored.rows()));
        sheetData.layout().hiddenRows().all().forEach(hidden -> rows.merge(hidden, " hidden=\"1\"", String::concat));
        sheetData
                .layout()
                .rows()
                .styles()
                .forEach((styled, style) -> rows.merge(
                        styled, " s=\"" + shared.styles.indexOf(style) + "\" customFormat=\"1\"", String::concat));
        formulas = new FormulaWriter(sheet, shared.book, shared.spillMetadata);
    }

    void write(Element frame, Writer out, DoubleConsumer progress) throws IOException {
        GridBuilder<Content> union = sheet.filled().draft();
        Grid.Visitor<Object> include = (down, across, any) ->
                union.set(down, across, Objects.requireNonNullElse(union.get(down, across), Content.Constant.EMPTY));
        sheetData.styles().forEach(Range.ALL, include);
        headings.forEach((cell, heading) -> include.visit(cell.row(), cell.column(), heading));
        Grid<Content> cells = union.finish();
        Address last = cells.extent();

        Elements.set(
                Elements.ensure(frame, "dimension", "sheetPr"), "ref", RangeList.spell(new Range(Address.A1, last)));
        Element data =
                Elements.ensure(frame, "sheetData", "sheetPr", "dimension", "sheetViews", "sheetFormatPr", "cols");
        frame.replaceChild(frame.getOwnerDocument().createComment(ROWS), data);
        String[] around = new Xml().print(frame).split("<!--" + ROWS + "-->", 2);
        text.append(around[0])
                .append("<sheetData")
                .append(data.getPrefix() == null ? "" : Escapes.attribute("xmlns", data.getNamespaceURI()))
                .append('>');
        cells.forEach(Range.ALL, (down, across, content) -> {
            if (down != row) {
                startRow(down);
            }
            writeCell(new Address(down, across), content);
            if (text.length() > CHUNK) {
                flush(out);
                progress.accept(down / (last.row() + 1.0));
            }
        });
        endRow(Address.ROWS);
        text.append("</sheetData>").append(around[1]);
        flush(out);
    }

    private void flush(Writer out) {
        try {
            out.append(text);
            text.setLength(0);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Also writes the rows before the next that have a look but no cells. */
    private void endRow(int next) {
        text.append(row < 0 ? "" : "</row>");
        for (int empty : rows.subMap(row, false, next, false).keySet()) {
            rowTag(empty).append("/>");
        }
    }

    private void startRow(int next) {
        endRow(next);
        row = next;
        rowTag(row).append('>');
    }

    private StringBuilder rowTag(int index) {
        return text.append("<row r=\"").append(index + 1).append('"').append(rows.getOrDefault(index, ""));
    }

    private void writeCell(Address address, Content content) {
        text.append("<c r=\"").append(address).append('"');
        int style = style(address);
        if (style != 0) {
            text.append(" s=\"").append(style).append('"');
        }
        if (content instanceof Content.Constant constant) {
            Value heading = headings.isEmpty() ? null : headings.get(address);
            Value value = heading == null ? constant.value() : heading;
            if (value instanceof Value.Blank) {
                writeSpilled(address);
            } else {
                writeValue(address, "", value);
            }
        } else if (content instanceof Content.Unreadable malformed) {
            // Excel would take the whole file for damaged.
            writeValue(address, "", new Value.Text(malformed.text()));
        } else {
            writeValue(address, formulas.element(address, content, text), Results.current(sheet, address));
        }
        text.append("</c>");
    }

    private void writeSpilled(Address address) {
        shared.values.writeResult(text, "", Results.current(sheet, address));
    }

    private void writeValue(Address address, String formula, Value value) {
        if (value instanceof Value.Text words && words.text().length() > Value.Text.MAX_LENGTH) {
            throw new IllegalArgumentException("the text in " + address + " of " + sheetData.name()
                    + " is longer than the " + Value.Text.MAX_LENGTH + " characters that a cell of such a file holds");
        }
        shared.values.write(text, formula, value, shared.texts);
    }

    private int style(Address address) {
        return shared.styles.indexOf(sheetData.style(address).with(sheet.format(address)));
    }

    /**
     * What all the sheets of one save have in common.
     *
     * @param spillMetadata marks the formulas that spill
     */
    record Shared(Values values, SharedStrings.Table texts, Styles styles, WorkbookData book, int spillMetadata) {}
}
