package dev.ripple.demo.sheet.files;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;

/** Writes a sheet as CSV. */
public final class CsvExport {
    /** Rows are padded to one width, unless a few far-off cells would make that more fields than this. */
    private static final long MOST_PADDING = 50_000_000;

    /** Quotes every separator that reading looks for, and a space after one, so that text cannot sway its choices. */
    private static final QuoteStrategy ANY_SEPARATOR = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int column, String value) {
            for (int kind = 0; kind < Separators.KNOWN.length(); kind++) {
                if (value.indexOf(Separators.KNOWN.charAt(kind)) >= 0) {
                    return true;
                }
            }
            return column > 0 && value.startsWith(" ");
        }
    };

    private final CsvWriter csv;
    private final Grid<Content> cells;
    private final List<String> fields = new ArrayList<>();
    private final int width;
    private int row;

    private CsvExport(Grid<Content> cells, Dialect dialect, boolean columnOfNumbers, Writer out) {
        csv = CsvWriter.builder()
                .fieldSeparator(dialect.separator())
                .lineDelimiter(dialect.crlf() ? LineDelimiter.CRLF : LineDelimiter.LF)
                .quoteStrategy(columnOfNumbers ? new QuoteStrategy() {} : ANY_SEPARATOR)
                // By default an error such as #N/A in column A would be quoted, as if it were a comment.
                .commentCharacter('\0')
                .build(out);
        var used = new Range(Address.A1, cells.extent());
        this.cells = cells;
        // A single column shows no separator, and would be read back as if that were a comma.
        width = Math.max(
                used.size() <= MOST_PADDING ? used.width() : 0, dialect.separator() == ',' || columnOfNumbers ? 1 : 2);
    }

    /**
     * Writes the current values with commas and decimal points, numbers with all their digits whatever their format,
     * and dates with their year first. Each cell is also shown to {@code witness}.
     */
    public static void values(Workbook workbook, Sheet sheet, Writer out, Witness witness) throws IOException {

        boolean from1904 = workbook.book().from1904();
        boolean asDisplayed = workbook.book().asDisplayed();
        new CsvExport(sheet.filled(), Dialect.PLAIN, false, out).write((address, content) -> {
            Value value = content instanceof Content.Constant constant
                            && !asDisplayed
                            && !(constant.value() instanceof Value.Blank)
                    ? constant.value()
                    : sheet.value(address);
            witness.see(address, content, value);
            if (value instanceof Value.Numeric number) {
                NumberFormat format = sheet.format(address);
                return format.isDate() ? DateFields.plainly(number, format, from1904) : number.text();
            }
            return value.text();
        });
    }

    /** Writes what the cells hold, formulas included. */
    static void contents(WorkbookData book, Sheet sheet, Dialect dialect, OutputStream bytes, DoubleConsumer progress)
            throws IOException {
        var writer = new FieldWriter(book, sheet, dialect);
        writer.rehearse(share -> progress.accept(share / 2));
        var out = new OutputStreamWriter(bytes, dialect.encoding().newEncoder());
        if (dialect.byteOrderMark()) {
            out.write('\uFEFF');
        }
        if (dialect.declared()) {
            out.write("sep=" + dialect.separator() + (dialect.crlf() ? "\r\n" : "\n"));
        }
        double height = writer.cells.extent().row() + 1;
        new CsvExport(writer.cells, dialect, writer.isColumnOfNumbers(), out).write((address, content) -> {
            progress.accept(0.5 + address.row() / height / 2);
            return writer.field(address, content);
        });
    }

    private void write(BiFunction<Address, Content, String> toField) throws IOException {
        cells.forEach(Range.ALL, (down, across, content) -> {
            while (row < down) {
                endRow();
            }
            pad(across);
            fields.add(toField.apply(new Address(down, across), content));
        });
        if (!fields.isEmpty()) {
            endRow();
        }
        csv.flush();
    }

    private void endRow() {
        pad(width);
        csv.writeRecord(fields);
        fields.clear();
        row++;
    }

    private void pad(int size) {
        while (fields.size() < size) {
            fields.add("");
        }
    }

    /** Is shown the filled cells of a sheet. */
    @FunctionalInterface
    public interface Witness {
        /** Takes a cell, what it holds and its value. */
        void see(Address address, Content content, Value value);
    }
}
