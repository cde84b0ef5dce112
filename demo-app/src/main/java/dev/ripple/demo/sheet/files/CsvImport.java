package dev.ripple.demo.sheet.files;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.ripple.demo.sheet.book.BookBuilder;
import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.FormulaPool;
import dev.ripple.demo.sheet.book.PageBuilder;
import dev.ripple.demo.sheet.files.FileException.Remedy;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.demo.sheet.value.Value;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Reads one CSV or TSV file into a workbook of one sheet. Every line is a row, so that references stay true. */
final class CsvImport {
    /** The first line by which Excel lets a file name its separator. It is no row. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("\"?sep=([^\"\\r\\n])\"?\\R");

    private final Path file;
    private final CsvOptions options;
    private final List<String> notes = new ArrayList<>();

    CsvImport(Path file, CsvOptions options) {
        this.file = file;
        this.options = options;
    }

    Document read() throws IOException {
        try (var bytes = BOMInputStream.builder()
                .setInputStream(Files.newInputStream(file))
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get()) {
            Charset encoding = bytes.hasBOM()
                    ? Charset.forName(bytes.getBOMCharsetName())
                    : Objects.requireNonNullElse(options.encoding(), StandardCharsets.UTF_8);
            String text = decode(bytes.readAllBytes(), encoding);
            // An older encoding could not hold all that may be typed, so its files are saved as Excel's "CSV UTF-8".
            return bytes.hasBOM()
                    ? parse(text, encoding, true)
                    : parse(text, StandardCharsets.UTF_8, !encoding.equals(StandardCharsets.UTF_8));
        }
    }

    private String decode(byte[] bytes, Charset encoding) {
        String text;
        try {
            text = encoding.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notInThisEncoding) {
            throw new FileException(
                    file + " is not " + encoding + " text. Save it as CSV in UTF-8, or say which encoding it has.",
                    encodingRemedy("windows-1252"),
                    encodingRemedy("UTF-16LE"));
        }
        if (text.indexOf('\0') >= 0) {
            throw new FileException(
                    file
                            + " holds NUL characters, so it is damaged, is not text, or is UTF-16 with no byte-order mark.",
                    encodingRemedy("UTF-16LE"));
        }
        return text;
    }

    private Document parse(String whole, Charset encoding, boolean byteOrderMark) {
        Matcher declared = SEPARATOR_LINE.matcher(whole);
        boolean declares = declared.lookingAt();
        String text = declares ? whole.substring(declared.end()) : whole;
        char separator = options.separator() != null
                ? options.separator()
                : declares
                        ? declared.group(1).charAt(0)
                        : Document.extension(file).equals("tsv") ? '\t' : Separators.detect(text);
        DecimalMark mark = options.decimalMark() != null ? options.decimalMark() : detectMark(text, separator);
        var book = new BookBuilder();
        var pool = new FormulaPool();
        PageBuilder sheet = book.addPage(0, FilenameUtils.getBaseName(file.toString()));
        forEachField(text, separator, (address, field) -> {
            Content content = Fields.read(field, mark, address, pool);
            noteOtherMark(address, field, content, mark);
            sheet.put(address, content);
        });
        return new Document(
                Workbook.of(book.build(false, 1)),
                file,
                new Dialect(separator, mark, encoding, byteOrderMark, text.contains("\r\n")),
                List.copyOf(notes));
    }

    private DecimalMark detectMark(String text, char separator) {
        var vote = new DecimalVote(separator);
        forEachField(text, separator, vote::count);
        vote.doubt().ifPresent(doubt -> {
            throw new FileException(
                    file + " has " + doubt.field() + " in " + doubt.address()
                            + ", and no number in it tells whether that mark starts a fraction or groups thousands.",
                    new Remedy("Decimal point", "--decimal point", options.withDecimalMark(DecimalMark.POINT)),
                    new Remedy("Decimal comma", "--decimal comma", options.withDecimalMark(DecimalMark.COMMA)));
        });
        return vote.winner();
    }

    /** SUM passes over text, so a number that was taken for text must not go unmentioned. */
    private void noteOtherMark(Address address, String field, Content content, DecimalMark mark) {
        if (notes.isEmpty()
                && options.decimalMark() == null
                && content instanceof Content.Constant constant
                && constant.value() instanceof Value.Text
                && mark.other().readsAsNumber(field)) {
            notes.add(address + " holds " + field
                    + ", which was kept as text. If it is a number, open the file with --decimal "
                    + mark.other().name().toLowerCase(Locale.ROOT) + ".");
        }
    }

    private void forEachField(String text, char separator, BiConsumer<Address, String> action) {
        int row = 0;
        try {
            for (CsvRecord line : CsvReader.builder()
                    .fieldSeparator(separator)
                    .skipEmptyLines(false)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .allowUnclosedQuote(false)
                    .trimWhitespacesAroundQuotes(true)
                    .ofCsvRecord(text)) {
                for (int column = 0; column < line.getFieldCount(); column++) {
                    if (!line.getField(column).isEmpty()) {
                        action.accept(address(row, column), line.getField(column));
                    }
                }
                row++;
            }
        } catch (CsvParseException malformed) {
            Throwable reason = Objects.requireNonNullElse(malformed.getCause(), malformed);
            throw new FileException(file + " is not valid CSV in row " + (row + 1) + ". Check its quotation marks. ("
                    + reason.getMessage() + ")");
        }
    }

    private Address address(int row, int column) {
        if (row >= Address.ROWS || column >= Address.COLUMNS) {
            throw new FileException(file + " does not fit on a sheet of " + Address.ROWS + " rows and "
                    + Address.COLUMNS + " columns. Split it up.");
        }
        return new Address(row, column);
    }

    private Remedy encodingRemedy(String name) {
        return new Remedy(name, "--encoding " + name, options.withEncoding(Charset.forName(name)));
    }
}
