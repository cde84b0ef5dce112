package dev.ripple.demo.sheet.files;

import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;

/** Replaces a file in one step, so that a failure, a cancel or the end of the process leaves the old one whole. */
final class AtomicFile {
    private AtomicFile() {}

    /** Follows links. The new file has the group and the permissions of the old, and its owner too where that is allowed. */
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
        try {
            if (replaces) {
                // Only a copy takes along access lists and extended attributes.
                Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            draft.toFile().deleteOnExit();
            boolean swappable;
            try (var channel = FileChannel.open(
                    draft, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.WRITE)) {
                claim(channel);
                swappable = !replaces || canStandIn(draft, target);
                var out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                body.writeTo(out);
                out.flush();
                channel.force(true);
            }
            if (swappable) {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } else {
                overwrite(target, draft);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Gives the draft the target's group and permissions. Returns false if it cannot have them, or the target has other names. */
    private static boolean canStandIn(Path draft, Path target) throws IOException {
        var access = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (access == null) {
            return true;
        }
        PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
        try {
            if (!access.readAttributes().group().equals(old.group())) {
                access.setGroup(old.group());
            }
        } catch (FileSystemException notAMember) {
            access.setPermissions(PosixFilePermissions.fromString("rw-------"));
            return false;
        }
        access.setPermissions(old.permissions());
        return !target.getFileSystem().supportedFileAttributeViews().contains("unix")
                || Files.getAttribute(target, "unix:nlink").equals(1);
    }

    /** Writes into the old file itself. A whole copy stays beside it until that has succeeded. */
    private static void overwrite(Path target, Path draft) throws IOException {
        Path whole = target.resolveSibling("saved-" + System.currentTimeMillis() + "-" + target.getFileName());
        Files.move(draft, whole);
        // Unlike a channel, these streams do not stop half way at an interrupt.
        try (var in = new FileInputStream(whole.toFile());
                var out = new FileOutputStream(target.toFile())) {
            in.transferTo(out);
            out.getFD().sync();
        } catch (IOException failure) {
            throw new IOException(failure.getMessage() + ". Your work is in " + whole, failure);
        }
        Files.delete(whole);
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
