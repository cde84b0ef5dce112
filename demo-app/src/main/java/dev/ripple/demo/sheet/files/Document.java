package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * A workbook and the file that it came from.
 *
 * @param file is null for a workbook that has never been saved
 * @param notes tell the user of doubts that arose while reading
 */
public record Document(Workbook workbook, @Nullable Path file, Dialect dialect, List<String> notes) {
    private static final Set<String> OTHER_FORMATS = Set.of("xlsx", "xlsm", "xlsb", "xls", "ods", "numbers");

    /** Returns a document of a workbook that has no file yet. */
    public static Document untitled(Workbook workbook) {
        return new Document(workbook, null, Dialect.PLAIN, List.of());
    }

    /**
     * Reads a CSV or TSV file. No formula runs until it is read.
     *
     * @throws FileException if the file cannot be read, or could mean two things
     */
    public static Document open(Path file, CsvOptions options) {
        try {
            requireText(file);
            return new CsvImport(file, options).read();
        } catch (IOException failure) {
            throw FileException.of("open", file, failure);
        }
    }

    /** Returns the sheet that is shown first. */
    public Sheet firstSheet() {
        return workbook.sheets().get(0);
    }

    /**
     * Takes a snapshot of a sheet, to be saved atomically, formulas and all.
     */
    public PendingSave prepareSave(Sheet sheet, Path target) {
        List<Entry> entries = Entry.in(sheet, Range.ALL);
        Dialect style = file != null && extension(file).equals(extension(target))
                ? dialect
                : dialect.forExtension(extension(target));
        return () -> {
            try {
                requireText(target);
                AtomicFile.write(target, style.encoding(), out -> CsvExport.contents(entries, style, out));
                return new Document(workbook, target, style, List.of());
            } catch (IOException failure) {
                throw FileException.of("save", target, failure);
            }
        };
    }

    /** A snapshot that any thread may write. */
    public interface PendingSave {
        /** Returns the document with its new file, or throws a {@link FileException}. */
        Document write();
    }

    static String extension(Path file) {
        return FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT);
    }

    private static void requireText(Path file) throws IOException {
        if (OTHER_FORMATS.contains(extension(file))) {
            throw new IOException("." + extension(file) + " files are not supported. Use CSV or TSV");
        }
    }
}
