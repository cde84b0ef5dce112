package dev.ripple.demo.sheet.files;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.FormulaPool;
import dev.ripple.demo.sheet.book.SheetBuilder;
import dev.ripple.demo.sheet.book.Style;
import dev.ripple.demo.sheet.book.WorkbookBuilder;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.files.FileException.Remedy;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.demo.sheet.value.DateOrder;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.TypedDate;
import dev.ripple.demo.sheet.value.Value;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Reads one CSV or TSV file into a workbook of one sheet. Every line is a row, so that references stay true. */
final class CsvImport {
    /** The first line by which Excel lets a file name its separator. It is no row. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("\"?sep=([^\"\\r\\n])\"?\\R");

    private static final int LONGEST_SHEET_NAME = 31;

    private final Path file;
    private final CsvOptions options;
    private final DoubleConsumer progress;
    private final List<String> notes = new ArrayList<>();
    private final Map<String, Style> dateStyles = new HashMap<>();
    private @Nullable DateOrder dateOrder;
    private boolean otherMarkNoted;

    CsvImport(Path file, CsvOptions options, DoubleConsumer progress) {
        this.file = file;
        this.options = options;
        this.progress = progress;
        this.dateOrder = options.dateOrder();
    }

    Document read(byte[] bytes) throws IOException {
        DecodedText whole = DecodedText.of(file, bytes, options);
        boolean older = !whole.byteOrderMark() && !whole.encoding().equals(StandardCharsets.UTF_8);
        if (older && options.encoding() == null) {
            notes.add(file.getFileName() + " is not UTF-8, and was read as " + whole.encoding()
                    + ". If its letters look wrong, name its encoding with --encoding.");
        }
        Matcher declared = SEPARATOR_LINE.matcher(whole.text());
        boolean declares = declared.lookingAt();
        String text = declares ? whole.text().substring(declared.end()) : whole.text();
        char separator = options.separator() != null
                ? options.separator()
                : declares
                        ? declared.group(1).charAt(0)
                        : Document.extension(file).equals("tsv") ? '\t' : Separators.detect(text);
        DecimalMark mark = options.decimalMark() != null ? options.decimalMark() : detectMark(text, separator);
        WorkbookData book = readCells(text, separator, mark);
        // An older encoding could not hold all that may be typed, so its files are saved as Excel's "CSV UTF-8".
        var dialect = new Dialect(
                separator,
                mark,
                dateOrder,
                older ? StandardCharsets.UTF_8 : whole.encoding(),
                older || whole.byteOrderMark(),
                text.contains("\r\n"),
                declares);
        return new Document(Workbook.of(book.with(dialect.locale())), file, dialect, null, notes);
    }

    private WorkbookData readCells(String text, char separator, DecimalMark mark) {
        var book = new WorkbookBuilder();
        var pool = new FormulaPool();
        SheetBuilder sheet = book.addSheet(0, sheetName());
        forEachField(text, separator, progress, (address, field) -> {
            TypedDate date = DateFields.isOrdered(field)
                    ? DateFields.read(field, dateOrder(text, separator)).orElse(null)
                    : null;
            if (date != null) {
                sheet.put(address, Content.Constant.of(Value.of(date.serial())));
                sheet.style(
                        address,
                        dateStyles.computeIfAbsent(date.format(), code -> Style.PLAIN.with(NumberFormat.of(code))));
            } else {
                Content content = Fields.read(field, mark, address, pool);
                noteOtherMark(address, field, content, mark);
                sheet.put(address, content);
            }
        });
        return book.build(false, 1);
    }

    /** The file's name, as far as Excel allows it for a sheet. */
    private String sheetName() {
        String name = FilenameUtils.getBaseName(file.toString());
        String allowed = name.substring(0, Math.min(name.length(), LONGEST_SHEET_NAME))
                .replaceAll("[\\\\/?*:\\[\\]\\p{Cntrl}]|^'|'$", "_");
        return allowed.isBlank() ? "Sheet1" : allowed;
    }

    /** Only a file with such dates pays for the pass that this takes. */
    private DateOrder dateOrder(String text, char separator) {
        if (dateOrder == null) {
            var vote = new DateVote();
            forEachField(text, separator, share -> progress.accept(0), vote::count);
            vote.doubt().ifPresent(doubt -> {
                throw new FileException(
                        file + " has " + doubt.field() + " in " + doubt.address()
                                + ", and its other dates do not settle whether the day or the month comes first.",
                        new Remedy("Day first", "--dates day-first", options.with(DateOrder.DAY_FIRST)),
                        new Remedy("Month first", "--dates month-first", options.with(DateOrder.MONTH_FIRST)));
            });
            dateOrder = vote.winner();
        }
        return dateOrder;
    }

    private DecimalMark detectMark(String text, char separator) {
        var vote = new DecimalVote(separator, text.indexOf(separator) >= 0);
        if (vote.isOpen() && mayHaveMarkedNumber(text, separator)) {
            forEachField(text, separator, share -> progress.accept(0), vote::count);
        }
        vote.doubt().ifPresent(doubt -> {
            throw new FileException(
                    file + " has " + doubt.field() + " in " + doubt.address()
                            + ", and no number in it tells whether that mark starts a fraction or groups thousands.",
                    new Remedy("Decimal point", "--decimal point", options.with(DecimalMark.POINT)),
                    new Remedy("Decimal comma", "--decimal comma", options.with(DecimalMark.COMMA)));
        });
        return vote.winner();
    }

    /** Looks for a point or a comma outside formulas, which is far quicker than a pass through the fields. */
    private static boolean mayHaveMarkedNumber(String text, char separator) {
        boolean inFormula = false;
        char last = separator;
        for (int at = 0; at < text.length(); last = text.charAt(at++)) {
            char next = text.charAt(at);
            if (last == separator || last == '\n' || last == '\r') {
                inFormula = next == '=';
            }
            if (!inFormula && (next == '.' || next == ',')) {
                return true;
            }
        }
        return false;
    }

    /** SUM passes over text, so a number that was taken for text must not go unmentioned. */
    private void noteOtherMark(Address address, String field, Content content, DecimalMark mark) {
        if (!otherMarkNoted
                && options.decimalMark() == null
                && content instanceof Content.Constant constant
                && constant.value() instanceof Value.Text
                && mark.other().readsAsNumber(field)) {
            otherMarkNoted = true;
            notes.add(address + " holds " + field
                    + ", which was kept as text. If it is a number, open the file with --decimal "
                    + mark.other().name().toLowerCase(Locale.ROOT) + ".");
        }
    }

    private void forEachField(String text, char separator, DoubleConsumer passed, BiConsumer<Address, String> action) {
        int row = 0;
        double read = 0;
        boolean spaced = Separators.isSpaced(text, separator);
        try {
            for (CsvRecord line : records(text, separator)) {
                for (int column = 0; column < line.getFieldCount(); column++) {
                    String field = line.getField(column);
                    read += field.length() + 1;
                    field = spaced && column > 0 && field.startsWith(" ") ? field.substring(1) : field;
                    if (!field.isEmpty()) {
                        action.accept(address(row, column), field);
                    }
                }
                passed.accept(read / (text.length() + 1));
                row++;
            }
        } catch (CsvParseException tooLong) {
            throw new FileException(String.format(
                    Locale.ROOT,
                    "%s has more than %,d characters in row %d, which is the limit for a row.",
                    file,
                    Records.LONGEST_ROW,
                    row + 1));
        }
    }

    private CsvReader<CsvRecord> records(String text, char separator) {
        try {
            return Records.of(text, separator);
        } catch (IllegalArgumentException unclear) {
            throw new FileException(file + " is not valid CSV: " + unclear.getMessage() + ".");
        }
    }

    private Address address(int row, int column) {
        if (row >= Address.ROWS) {
            throw new FileException(String.format(
                    Locale.ROOT,
                    "%s has more than %,d rows, which is the limit for a sheet. Split it up.",
                    file,
                    Address.ROWS));
        }
        if (column >= Address.COLUMNS) {
            throw new FileException(String.format(
                    Locale.ROOT,
                    "%s has more than %,d columns in row %d, which is the limit for a sheet.",
                    file,
                    Address.COLUMNS,
                    row + 1));
        }
        return new Address(row, column);
    }
}
