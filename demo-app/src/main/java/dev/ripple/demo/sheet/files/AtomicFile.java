package dev.ripple.demo.sheet.files;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Replaces a file in one step, so that a failure leaves the old one whole. */
final class AtomicFile {
    private AtomicFile() {}

    /** Follows links, and keeps the permissions of the file that it replaces. */
    static void write(Path file, Charset encoding, Text text) throws IOException {
        boolean replaces = Files.exists(file);
        if (replaces && !Files.isRegularFile(file)) {
            throw new IOException("it is not a regular file");
        }
        if (replaces && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        Path target = replaces ? file.toRealPath() : file.toAbsolutePath();
        Path draft = target.resolveSibling(".ripple-" + UUID.randomUUID() + ".tmp");
        try {
            try (var channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
                    var out = new OutputStreamWriter(Channels.newOutputStream(channel), encoding.newEncoder())) {
                if (replaces && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                text.writeTo(out);
                out.flush();
                channel.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    interface Text {
        void writeTo(Writer out) throws IOException;
    }
}
