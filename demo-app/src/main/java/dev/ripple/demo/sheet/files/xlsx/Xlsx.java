package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.model.Workbook;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import org.apache.poi.logging.PoiLogManager;
import org.apache.poi.poifs.crypt.Decryptor;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.w3c.dom.Element;

/** An xlsx file as it was opened. It never changes, so any thread may save a workbook as a patched copy of it. */
public final class Xlsx {
    private static final List<Map.Entry<String, String>> EXTRAS = List.of(
            Map.entry("chart", "charts"),
            Map.entry("chartEx", "charts"),
            Map.entry("image", "pictures"),
            Map.entry("comments", "comments"),
            Map.entry("table", "tables"),
            Map.entry("pivotTable", "pivot tables"),
            Map.entry("vbaProject", "macros"));

    final Archive archive;
    final String main;
    final List<StoredSheet> sheets;
    final Values values;

    Xlsx(Archive archive, String main, List<StoredSheet> sheets, Values values) {
        this.archive = archive;
        this.main = main;
        this.sheets = List.copyOf(sheets);
        this.values = values;
    }

    /**
     * Reads a file's bytes, and reports the fraction that it has read.
     *
     * @throws IOException with the end of a sentence that says why it cannot be opened
     */
    public static Opened open(byte[] bytes, DoubleConsumer progress) throws IOException {
        startLogging();
        try {
            requireZip(bytes);
            Opened opened = new WorkbookReader(new Archive(bytes), progress).read();
            if (opened.book.sheets().isEmpty()) {
                throw new IOException("it has no sheet of cells");
            }
            return opened;
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (FileLimitException past) {
            throw new IOException(past.getMessage(), past);
        } catch (RuntimeException damage) {
            throw new IOException("it is damaged (" + describe(damage) + ")", damage);
        }
    }

    /** POI's logging breaks for good if a cancel interrupts its start, so that is left to a thread that nobody interrupts. */
    private static void startLogging() {
        CompletableFuture.runAsync(() -> PoiLogManager.getLogger(Xlsx.class), task -> new Thread(task).start())
                .join();
    }

    private static String describe(RuntimeException damage) {
        if (damage instanceof NumberFormatException) {
            return "a number in it is garbled";
        }
        return (damage.getClass() == IllegalArgumentException.class || damage instanceof FileLimitException)
                        && damage.getMessage() != null
                ? damage.getMessage().replaceAll("\\.$", "")
                : "a part of it is garbled";
    }

    private static void requireZip(byte[] bytes) throws IOException {
        FileMagic magic = FileMagic.valueOf(bytes);
        if (magic == FileMagic.OLE2) {
            try (var container = new POIFSFileSystem(new ByteArrayInputStream(bytes))) {
                throw new IOException(
                        container.getRoot().hasEntryCaseInsensitive(Decryptor.DEFAULT_POIFS_ENTRY)
                                ? "it is encrypted. Save a copy without a password first"
                                : "it is in an old format such as .xls. Save it as .xlsx first");
            }
        }
        if (magic != FileMagic.OOXML) {
            throw new IOException(
                    bytes.length == 0
                            ? "it is empty"
                            : switch (magic) {
                                case XML, HTML ->
                                    "it is a web page or XML under a workbook's name. Save it as .xlsx in a spreadsheet first";
                                case PDF -> "it is a PDF document";
                                default ->
                                    "it is damaged, or is no xlsx file at all. If it is text, give it the extension .csv";
                            });
        }
    }

    /** Tells whether a file starts as a workbook does, old or new, whatever its name says. */
    public static boolean looksLikeWorkbook(byte[] bytes) {
        // Asking POI would load much of it for every CSV file.
        return bytes.length > 4
                && Set.of(0x504B0304, 0xD0CF11E0)
                        .contains(ByteBuffer.wrap(bytes).getInt());
    }

    /** Returns a file with no sheets, for a workbook that came from none. */
    public static Xlsx blank() throws IOException {
        startLogging();
        var bytes = new ByteArrayOutputStream();
        try (var empty = new XSSFWorkbook()) {
            empty.getProperties().getCoreProperties().setCreator(null);
            empty.write(bytes);
        }
        return new WorkbookReader(new Archive(bytes.toByteArray()), fraction -> {}).read().file;
    }

    /** Returns the least styles that Excel accepts, for a file that has none. */
    static Element blankStyles() throws IOException {
        Xlsx blank = blank();
        return Xml.parse(blank.archive.open(
                blank.archive.link(blank.main, "styles").orElseThrow().target()));
    }

    /**
     * Writes a workbook that has grown from this file's book, with its current values.
     *
     * @throws IOException also with the end of a sentence that says what such a file cannot hold
     */
    public void save(Workbook workbook, WorkbookType workbookType, OutputStream out, DoubleConsumer progress)
            throws IOException {
        try {
            new WorkbookWriter(this, workbook).write(workbookType, out, progress);
        } catch (IllegalArgumentException refusal) {
            throw new IOException(describe(refusal), refusal);
        }
    }

    /** Names what the file has besides cells and their looks, such as "charts". */
    public List<String> extras() {
        return EXTRAS.stream()
                .filter(extra -> archive.has(extra.getKey()))
                .map(Map.Entry::getValue)
                .distinct()
                .toList();
    }

    /** Tells whether the file has macros that this type cannot hold. */
    public boolean losesMacrosAs(WorkbookType workbookType) {
        return !workbookType.macros && archive.has("vbaProject");
    }

    /** What a file holds for the model, and the file itself. */
    public record Opened(WorkbookData book, Xlsx file) {}
}
