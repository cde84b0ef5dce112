package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.files.xlsx.WorkbookType;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Workbook;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a document's unsaved work, in a folder of its own that only its user can read. The process that uses a copy
 * holds a lock on it, so one with no lock was left by a process that was killed.
 */
public final class RecoveryCopy implements AutoCloseable {
    private static final String ABOUT = "about.properties";
    /** Closing any channel on a file would end this process's lock on it, so these folders are never probed. */
    private static final Set<Path> IN_USE = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final Properties about = new Properties();
    private @Nullable FileChannel lock;

    private RecoveryCopy(Path folder) {
        this.folder = folder;
    }

    /** Returns a copy in a store. It takes no room until it is written. */
    public static RecoveryCopy in(Path store) {
        return new RecoveryCopy(store.toAbsolutePath().resolve(UUID.randomUUID().toString()));
    }

    /** Takes over the copies in a store that no process uses, the newest first. Close each to leave it for later. */
    public static List<RecoveryCopy> abandonedIn(Path store) {
        var copies = new ArrayList<RecoveryCopy>();
        File[] folders = store.toAbsolutePath().toFile().listFiles(folder -> new File(folder, ABOUT).isFile());
        for (File folder : Objects.requireNonNullElse(folders, new File[0])) {
            var copy = new RecoveryCopy(folder.toPath());
            try (InputStream in = Files.newInputStream(copy.folder.resolve(ABOUT))) {
                copy.about.load(in);
                if (copy.claim()) {
                    copies.add(copy);
                }
            } catch (IOException | IllegalArgumentException unreadable) {
                copy.close();
            }
        }
        copies.sort(Comparator.comparing(RecoveryCopy::time).reversed());
        return copies;
    }

    private boolean claim() throws IOException {
        if (lock == null && IN_USE.add(folder)) {
            lock = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                close();
            }
        }
        return lock != null;
    }

    /** Returns the file that the work belongs to, or null if it was never saved. */
    public synchronized @Nullable Path file() {
        String file = about.getProperty("file");
        return file == null ? null : Path.of(file);
    }

    /** Returns when the copy was written. */
    public Instant time() {
        return Instant.ofEpochMilli(folder.resolve(ABOUT).toFile().lastModified());
    }

    /**
     * Replaces the copy with what a document held at some moment. Any thread may do this.
     *
     * @throws FileException if it cannot be written
     */
    public void write(Document document, WorkbookData book) {
        // A formula that cannot be evaluated keeps its value only beside those of its inputs. Other results can wait.
        Workbook contents = hasKeptValues(book) ? Workbook.of(book) : Workbook.uncalculated(book);
        Path file = document.file();
        String extension = file == null ? "" : Document.extension(file);
        // CSV keeps each field as it was spelled, and needs nothing calculated.
        boolean asText = file != null
                && WorkbookType.of(extension).isEmpty()
                && !document.isFromWorkbookFile()
                && new Losses(book, null).asCsv(book.sheets().get(0)).isEmpty();
        Path cells =
                folder.resolve("copy." + (asText || WorkbookType.of(extension).isPresent() ? extension : "xlsx"));
        try {
            FileChannel held = createFolder();
            document.detached().save(contents, contents.sheets().get(0), cells, Progress.NONE);
            describe(document, cells, held);
        } catch (IOException failure) {
            throw FileException.of("write", folder, failure);
        }
    }

    private static boolean hasKeptValues(WorkbookData book) {
        var found = new boolean[1];
        book.sheets()
                .forEach(sheet -> sheet.contents()
                        .forEach(Range.ALL, (row, column, content) -> found[0] |= content instanceof Content.Kept));
        return found[0];
    }

    /** Does nothing if the copy has been deleted or closed since {@code held} was its lock. */
    private synchronized void describe(Document document, Path cells, @Nullable FileChannel held) throws IOException {
        if (lock != null && lock.equals(held)) {
            about.clear();
            about.setProperty("cells", String.valueOf(cells.getFileName()));
            Optional.ofNullable(document.file())
                    .ifPresent(file -> about.setProperty(
                            "file", file.toAbsolutePath().normalize().toString()));
            Optional.ofNullable(document.checksum()).ifPresent(sum -> about.setProperty("checksum", sum.toString()));
            document.dialect().store(about);
            AtomicFile.write(folder.resolve(ABOUT), out -> about.store(out, null));
        }
    }

    private synchronized @Nullable FileChannel createFolder() throws IOException {
        ProgressReporter.stopIfCancelled();
        Files.createDirectories(folder);
        if (Files.getFileAttributeView(folder, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
        claim();
        return lock;
    }

    /**
     * Returns the work as a document of the file that it belongs to.
     *
     * @throws FileException if the copy cannot be read
     */
    public synchronized Document read(Progress progress) {
        Dialect dialect = Dialect.load(about);
        String checksum = about.getProperty("checksum");
        Path cells = folder.resolve(about.getProperty("cells", "copy.xlsx"));
        Path file = file();
        return Document.open(cells, Objects.requireNonNullElse(file, cells), dialect.options(), progress)
                .standingFor(file, dialect, checksum == null ? null : Long.valueOf(checksum));
    }

    /** Removes the copy, without waiting for a write that is under way. It can be written again. */
    public synchronized void delete() {
        // Without this file the rest is never offered, even if it cannot be removed.
        FileUtils.deleteQuietly(folder.resolve(ABOUT).toFile());
        close();
        FileUtils.deleteQuietly(folder.toFile());
    }

    /** Leaves the copy where it is, for any process to take over. */
    @Override
    public synchronized void close() {
        if (lock != null) {
            IOUtils.closeQuietly(lock);
            lock = null;
            IN_USE.remove(folder);
        }
    }
}
