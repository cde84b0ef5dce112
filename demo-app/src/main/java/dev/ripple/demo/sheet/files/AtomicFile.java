package dev.ripple.demo.sheet.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Replaces a file in one step, so that a failure, a cancel or the end of the process leaves the old one whole. */
final class AtomicFile {
    private AtomicFile() {}

    /** Follows links, and keeps the permissions of the file that it replaces. */
    static void write(Path file, Body body) throws IOException {
        boolean replaces = Files.exists(file);
        if (replaces && !Files.isRegularFile(file)) {
            throw new IOException("it is not a regular file");
        }
        if (replaces && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        Path target = replaces ? file.toRealPath() : file.toAbsolutePath();
        String prefix = ".ripple-"
                + Integer.toHexString(String.valueOf(target.getFileName()).hashCode()) + "-";
        removeAbandoned(target, prefix);
        Path draft = target.resolveSibling(prefix + UUID.randomUUID() + ".tmp");
        draft.toFile().deleteOnExit();
        try {
            try (var channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                claim(channel);
                if (replaces && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                var out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                body.writeTo(out);
                out.flush();
                channel.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** A killed process leaves its draft behind, but not its lock on it. */
    private static void removeAbandoned(Path target, String prefix) {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(target.getParent(), prefix + "*.tmp")) {
            for (Path draft : drafts) {
                try (var channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                    if (claim(channel)) {
                        Files.delete(draft);
                    }
                }
            }
        } catch (IOException | DirectoryIteratorException notOurs) {
            // Tidying up is no reason for a save to fail.
        }
    }

    /** Locks a file until it is closed. Not every file system can. */
    private static boolean claim(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException | OverlappingFileLockException notNow) {
            return false;
        }
    }

    interface Body {
        void writeTo(OutputStream out) throws IOException;
    }
}
