package dev.ripple.bench;

import java.io.File;
import java.io.IOException;
import java.util.List;

/** Starts the peers that run outside the JVM. */
final class Programs {
    private Programs() {}

    /** Fetches what a Node project's package.json names. */
    static void installPeers(File project) throws IOException, InterruptedException {
        String npm = System.getProperty("os.name").startsWith("Windows") ? "npm.cmd" : "npm";
        if (in(project, List.of(npm, "install", "--no-package-lock", "--silent"))
                        .start()
                        .waitFor()
                != 0) {
            throw new IOException("npm install failed in " + project + ".");
        }
    }

    static ProcessBuilder in(File folder, List<String> command) {
        return new ProcessBuilder(command).directory(folder).redirectError(ProcessBuilder.Redirect.INHERIT);
    }
}
