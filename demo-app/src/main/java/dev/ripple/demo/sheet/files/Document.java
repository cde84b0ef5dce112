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
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * A workbook and the file that it came from. Interrupting the thread that opens or saves one ends that work with a
 * {@link CancellationException}, and leaves all files as they were.
 */
public final class Document {
    private static final Set<String> OTHER_FORMATS = Set.of("xlsb", "xls", "ods", "numbers");
    private static final long LARGEST_FILE = 1L << 30;

    private final Workbook workbook;
    private final @Nullable Path file;
    private final Dialect dialect;
    private final @Nullable Xlsx original;
    private final List<String> notes;
    private final FileVersions versions;

    Document(Workbook workbook, @Nullable Path file, Dialect dialect, @Nullable Xlsx original, List<String> notes) {
        this(workbook, file, dialect, original, notes, new FileVersions());
    }

    private Document(
            Workbook workbook,
            @Nullable Path file,
            Dialect dialect,
            @Nullable Xlsx original,
            List<String> notes,
            FileVersions versions) {
        this.versions = versions;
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
        return open(file, file, options, progress);
    }

    /** The sheet of a CSV file is named after {@code namesake}. */
    static Document open(Path file, Path namesake, CsvOptions options, Progress progress) {
        var reporter = new ProgressReporter(progress);
        try {
            requireKnownFormat(file);
            if (Files.size(file) > LARGEST_FILE) {
                throw new IOException("it is larger than 1 GB, which is this program's limit");
            }
            byte[] bytes = Files.readAllBytes(file);
            Document document;
            if (WorkbookType.of(extension(file)).isPresent() || Xlsx.looksLikeWorkbook(bytes)) {
                Xlsx.Opened opened = Xlsx.open(bytes, reporter);
                document = new Document(Workbook.of(opened.book()), file, Dialect.PLAIN, opened.file(), List.of());
            } else {
                document = new CsvImport(namesake, options, reporter).read(bytes);
            }
            document.versions.note(file, FileVersions.checksum(bytes));
            reporter.accept(1);
            return document;
        } catch (IOException failure) {
            ProgressReporter.stopIfCancelled();
            throw FileException.of("open", file, failure);
        }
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
     * @throws ChangedFileException if another program has written it since this document read or wrote it
     */
    public Document save(Workbook contents, Sheet sheet, Path target, Progress progress) {
        var reporter = new ProgressReporter(progress);
        Dialect style = file != null && extension(file).equals(extension(target))
                ? dialect
                : dialect.forExtension(extension(target));
        WorkbookType workbookType = WorkbookType.of(extension(target)).orElse(null);
        try {
            requireKnownFormat(target);
            versions.requireUnchanged(target);
            var checksum = new CRC32C();
            AtomicFile.write(target, bytes -> {
                var out = new CheckedOutputStream(bytes, checksum);
                try {
                    if (workbookType == null) {
                        CsvExport.contents(contents.book(), sheet, style, out, reporter);
                    } else {
                        (original == null ? Xlsx.blank() : original).save(contents, workbookType, out, reporter);
                    }
                } catch (UncheckedIOException failure) {
                    throw Objects.requireNonNull(failure.getCause());
                }
                // Writing may have taken a while.
                versions.requireUnchanged(target);
                reporter.accept(1);
            });
            versions.note(target, checksum.getValue());
            return new Document(workbook, target, style, original, List.of(), versions);
        } catch (IOException failure) {
            ProgressReporter.stopIfCancelled();
            throw FileException.of("save", target, failure);
        }
    }

    /** Lets the next save replace a file, whatever another program has written to it. */
    public void allowOverwriting(Path target) {
        versions.forget(target);
    }

    /** Returns this document as if it had been read from another file, which then had the given checksum. */
    Document standingFor(@Nullable Path other, Dialect style, @Nullable Long checksum) {
        var document =
                new Document(Workbook.of(workbook.book().with(style.locale())), other, style, original, List.of());
        if (other != null && checksum != null) {
            document.versions.note(other, checksum);
        }
        return document;
    }

    /** Returns this document with no memory of files, so that a save of it is none of this one. */
    Document detached() {
        return new Document(workbook, file, dialect, original, List.of());
    }

    Dialect dialect() {
        return dialect;
    }

    boolean isFromWorkbookFile() {
        return original != null;
    }

    /** Returns the checksum of what the file held when it was last read or written, if that is known. */
    @Nullable Long checksum() {
        return file == null ? null : versions.of(file);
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
