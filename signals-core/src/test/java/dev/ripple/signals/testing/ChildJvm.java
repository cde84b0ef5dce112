package dev.ripple.signals.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts JVMs that have the tests' class path. */
public final class ChildJvm {
    private ChildJvm() {}

    /** Takes any options, then the main class's name and its arguments. */
    public static ProcessBuilder with(String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var command = new ArrayList<>(List.of(java, "-cp", System.getProperty("java.class.path")));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }
}
