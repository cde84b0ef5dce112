package dev.ripple.demo.cli;

import dev.ripple.demo.gallery.Example;
import java.util.concurrent.Callable;
import java.util.function.ToIntFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Opens the gallery of examples. */
@Command(name = "gallery", description = "Opens a gallery of small examples.")
final class Gallery implements Callable<Integer> {
    private final ToIntFunction<Example> window;

    @Parameters(
            paramLabel = "NAME",
            arity = "0..1",
            description = "The example to start with: ${COMPLETION-CANDIDATES}.")
    private Example example = Example.COUNTER;

    Gallery(ToIntFunction<Example> window) {
        this.window = window;
    }

    @Override
    public Integer call() {
        return window.applyAsInt(example);
    }
}
