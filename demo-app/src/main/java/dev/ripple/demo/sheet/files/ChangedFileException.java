package dev.ripple.demo.sheet.files;

import java.nio.file.Path;

/** Says that a save was stopped, as another program has written the file since it was opened or last saved here. */
public final class ChangedFileException extends FileException {
    private static final long serialVersionUID = 1;

    ChangedFileException(Path file) {
        super(file + " has been changed by another program since it was read, and was not overwritten.");
    }
}
