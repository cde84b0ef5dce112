package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.files.CsvOptions;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the commands for files ask the user. Each call waits for the answer. */
public interface Questions {
    /** What to do about work that would be lost. */
    enum Answer {
        /** Keep it, by saving. */
        KEEP,
        /** Go on without it. */
        LOSE,
        /** Do nothing. */
        CANCEL
    }

    /** Asks for a file to open, starting beside the current one. */
    Optional<Path> fileToOpen(@Nullable Path current);

    /** Asks for a file to save to, starting beside the current one. */
    Optional<Path> fileToSave(@Nullable Path current, String suggestedName);

    /** Asks whether to replace a file that the user has not picked by its full name. */
    boolean mayReplace(Path file);

    /** Asks about the unsaved changes to a document. */
    Answer aboutChanges(String name);

    /** Asks about what a file cannot hold. To keep it is to save as a workbook instead. */
    Answer aboutLosses(Path file, List<String> losses);

    /** Asks about a file that another program has changed. To keep its changes is to save under another name. */
    Answer aboutConflict(Path file);

    /** Asks about work that was unsaved when a window was killed. Its file is null if it never had one. */
    Answer aboutRecovery(@Nullable Path file, Instant time);

    /** Shows a failure, and returns the way to read the file that the user picks, if there is a choice. */
    Optional<CsvOptions> report(String headline, Throwable failure);
}
