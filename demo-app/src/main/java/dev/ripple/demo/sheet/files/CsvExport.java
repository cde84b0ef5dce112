package dev.ripple.demo.sheet.files;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Writes a sheet as CSV. */
public final class CsvExport {
    /** Rows are padded to one width, unless a few far-off cells would make that more empty fields than this. */
    private static final long MOST_PADDING = 50_000_000;

    /** Quotes every separator that reading looks for, so that text cannot sway its choice. */
    private static final QuoteStrategy ANY_SEPARATOR = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int column, String value) {
            return Separators.KNOWN.chars().anyMatch(separator -> value.indexOf(separator) >= 0);
        }
    };

    private CsvExport() {}

    /** Writes the current values, with commas and decimal points however the sheet's file was written. */
    public static void values(Sheet sheet, Writer out) throws IOException {
        write(Entry.in(sheet, Range.ALL), entry -> sheet.value(entry.address()).text(), Dialect.PLAIN, out);
    }

    /** Writes what the cells hold, formulas included, so that opening the file gives the same cells. */
    static void contents(List<Entry> entries, Dialect dialect, Writer out) throws IOException {
        DecimalMark mark = dialect.decimalMark();
        var vote = new DecimalVote(dialect.separator());
        entries.forEach(
                entry -> vote.count(entry.address(), Fields.write(entry.content(), entry.address(), mark, false)));
        boolean markInDoubt = vote.winner() != mark || vote.doubt().isPresent();
        if (dialect.byteOrderMark()) {
            out.write('\uFEFF');
        }
        write(entries, entry -> Fields.write(entry.content(), entry.address(), mark, markInDoubt), dialect, out);
    }

    private static void write(List<Entry> entries, Function<Entry, String> toField, Dialect dialect, Writer out)
            throws IOException {
        CsvWriter csv = CsvWriter.builder()
                .fieldSeparator(dialect.separator())
                .lineDelimiter(dialect.crlf() ? LineDelimiter.CRLF : LineDelimiter.LF)
                .quoteStrategy(ANY_SEPARATOR)
                // By default an error such as #N/A in column A would be quoted, as if it were a comment.
                .commentCharacter('\0')
                .build(out);
        // A single column shows no separator, and would be read back as if that were a comma.
        int width = Math.max(paddedWidth(entries), dialect.separator() == ',' ? 1 : 2);
        var fields = new ArrayList<String>();
        try {
            for (int row = 0, next = 0; next < entries.size(); row++) {
                for (; next < entries.size() && entries.get(next).address().row() == row; next++) {
                    pad(fields, entries.get(next).address().column());
                    fields.add(toField.apply(entries.get(next)));
                }
                pad(fields, width);
                csv.writeRecord(fields);
                fields.clear();
            }
        } catch (UncheckedIOException failure) {
            throw Objects.requireNonNull(failure.getCause());
        }
        csv.flush();
    }

    private static int paddedWidth(List<Entry> entries) {
        int width = entries.stream()
                .mapToInt(entry -> entry.address().column() + 1)
                .max()
                .orElse(0);
        long height = entries.isEmpty()
                ? 0
                : entries.get(entries.size() - 1).address().row() + 1;
        return width * height - entries.size() <= MOST_PADDING ? width : 0;
    }

    private static void pad(List<String> fields, int width) {
        while (fields.size() < width) {
            fields.add("");
        }
    }
}
