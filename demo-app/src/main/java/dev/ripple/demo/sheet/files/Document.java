package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.files.xlsx.WorkbookType;
import dev.ripple.demo.sheet.files.xlsx.Xlsx;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * A workbook and the file that it came from. Interrupting the thread that opens or saves one ends that work with a
 * {@link CancellationException}, and leaves all files as they were.
 */
public final class Document {
    private static final Set<String> OTHER_FORMATS = Set.of("xlsb", "xls", "ods", "numbers");

    private final Workbook workbook;
    private final @Nullable Path file;
    private final Dialect dialect;
    private final @Nullable Xlsx original;
    private final List<String> notes;

    Document(Workbook workbook, @Nullable Path file, Dialect dialect, @Nullable Xlsx original, List<String> notes) {
        this.workbook = workbook;
        this.file = file;
        this.dialect = dialect;
        this.original = original;
        this.notes = List.copyOf(notes);
    }

    /** Returns a document of a workbook that has no file yet. */
    public static Document untitled(Workbook workbook) {
        return new Document(workbook, null, Dialect.PLAIN, null, List.of());
    }

    /**
     * Reads an xlsx, CSV or TSV file. No formula runs until it is read.
     *
     * @throws FileException if the file cannot be read, or could mean two things
     */
    public static Document open(Path file, CsvOptions options, Progress progress) {
        var meter = new ProgressReporter(progress);
        try {
            requireKnownFormat(file);
            byte[] bytes = Files.readAllBytes(file);
            Document document;
            if (WorkbookType.of(extension(file)).isPresent() || isZip(bytes)) {
                Xlsx.Opened opened = Xlsx.open(bytes, meter);
                document = new Document(Workbook.of(opened.book()), file, Dialect.PLAIN, opened.file(), List.of());
            } else {
                document = new CsvImport(file, options, meter).read(bytes);
            }
            meter.accept(1);
            return document;
        } catch (IOException failure) {
            ProgressReporter.stopIfCancelled();
            throw FileException.of("open", file, failure);
        }
    }

    private static boolean isZip(byte[] bytes) {
        return bytes.length > 4 && bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] == 3 && bytes[3] == 4;
    }

    /** Returns the workbook. */
    public Workbook workbook() {
        return workbook;
    }

    /** Returns the file that was opened or last saved, or null if there is none yet. */
    public @Nullable Path file() {
        return file;
    }

    /** Returns the doubts that arose while reading, as sentences for the user. */
    public List<String> notes() {
        return notes;
    }

    /** Returns the first sheet that is not hidden. */
    public Sheet firstSheet() {
        List<Sheet> sheets = workbook.sheets();
        return sheets.stream()
                .filter(sheet -> !sheet.layout().hidden())
                .findFirst()
                .orElse(sheets.get(0));
    }

    /** Says in sentences what a save to {@code target} would leave out. It evaluates nothing. */
    public List<String> losses(Sheet sheet, Path target) {
        var losses = new Losses(workbook.book(), original);
        return WorkbookType.of(extension(target)).map(losses::asXlsx).orElseGet(() -> losses.asCsv(sheet.data()));
    }

    /**
     * Saves atomically, in the format of the target's extension, and returns this document with its new file.
     *
     * @param contents is this document's workbook or a snapshot of it, and belongs to the calling thread
     * @param sheet is the sheet of {@code contents} that a CSV file gets
     * @throws FileException if the file cannot be written
     */
    public Document save(Workbook contents, Sheet sheet, Path target, Progress progress) {
        var meter = new ProgressReporter(progress);
        Dialect style = file != null && extension(file).equals(extension(target))
                ? dialect
                : dialect.forExtension(extension(target));
        WorkbookType flavour = WorkbookType.of(extension(target)).orElse(null);
        try {
            requireKnownFormat(target);
            AtomicFile.write(target, out -> {
                try {
                    if (flavour == null) {
                        CsvExport.contents(contents.book(), sheet, style, out, meter);
                    } else {
                        (original == null ? Xlsx.blank() : original).save(contents, flavour, out, meter);
                    }
                } catch (UncheckedIOException failure) {
                    throw Objects.requireNonNull(failure.getCause());
                }
                meter.accept(1);
            });
            return new Document(workbook, target, style, original, List.of());
        } catch (IOException failure) {
            ProgressReporter.stopIfCancelled();
            throw FileException.of("save", target, failure);
        }
    }

    static String extension(Path file) {
        return FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT);
    }

    private static void requireKnownFormat(Path file) throws IOException {
        if (OTHER_FORMATS.contains(extension(file))) {
            throw new IOException("." + extension(file) + " files are not supported. Use xlsx, CSV or TSV");
        }
    }
}
