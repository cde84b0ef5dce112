package dev.ripple.demo.sheet.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;

/** Remembers what each file held when a document last read or wrote it, by a checksum. Any thread may use it. */
final class FileVersions {
    private final Map<Path, Long> checksums = new ConcurrentHashMap<>();

    static long checksum(byte[] bytes) {
        var sum = new CRC32C();
        sum.update(bytes);
        return sum.getValue();
    }

    void note(Path file, long checksum) {
        checksums.put(key(file), checksum);
    }

    void forget(Path file) {
        checksums.remove(key(file));
    }

    @Nullable Long of(Path file) {
        return checksums.get(key(file));
    }

    /** Times and sizes would miss a quick change, and raise a false alarm after a mere touch. */
    void requireUnchanged(Path file) throws IOException {
        Long known = of(file);
        if (known != null && Files.isRegularFile(file)) {
            try (var in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
                in.transferTo(OutputStream.nullOutputStream());
                if (in.getChecksum().getValue() != known) {
                    throw new ChangedFileException(file);
                }
            }
        }
    }

    private static Path key(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException missing) {
            return file.toAbsolutePath().normalize();
        }
    }
}
