package dev.ripple.demo.sheet.files;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/** Says, in words for the user, why a file could not be opened or saved. */
public sealed class FileException extends RuntimeException permits ChangedFileException {
    private static final long serialVersionUID = 1;

    private final transient List<Remedy> remedies;

    FileException(String message, Remedy... remedies) {
        super(message);
        this.remedies = List.of(remedies);
    }

    static FileException of(String action, Path file, IOException cause) {
        String reason = String.valueOf(cause.getMessage());
        if (cause instanceof NoSuchFileException) {
            reason = "there is no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission is denied";
        } else if (cause instanceof CharacterCodingException) {
            reason = "a cell holds half of a character, which no encoding can write";
        } else if (cause instanceof FileSystemException refusal && refusal.getReason() != null) {
            reason = refusal.getReason();
        }
        var failure = new FileException("Cannot " + action + " " + file + ": " + reason + ".");
        failure.initCause(cause);
        return failure;
    }

    /** Returns the ways to try again, if only the user can know how the file is meant. */
    public List<Remedy> remedies() {
        return remedies;
    }

    /** One way to read a file, with its name on a button and on the command line. */
    public record Remedy(String label, String flag, CsvOptions options) {}
}
