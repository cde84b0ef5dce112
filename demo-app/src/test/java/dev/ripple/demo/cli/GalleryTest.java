package dev.ripple.demo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.gallery.Example;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

class GalleryTest {
    private final List<Example> opened = new ArrayList<>();
    private final StringWriter err = new StringWriter();

    @Test
    void opensAtTheNamedExampleOrElseTheFirst() {
        assertThat(run("gallery")).isZero();
        assertThat(run("gallery", "circles")).isZero();
        assertThat(opened).containsExactly(Example.COUNTER, Example.CIRCLES);
    }

    @Test
    void anUnknownNameIsAnsweredWithTheKnownOnes() {
        assertThat(run("gallery", "squares")).isEqualTo(2);
        assertThat(err.toString()).contains("squares", "circles", "table");
        assertThat(opened).isEmpty();
    }

    private int run(String... arguments) {
        ToIntFunction<Example> gallery = example -> {
            opened.add(example);
            return 0;
        };
        return Cli.run(
                (file, options) -> 1, gallery, new PrintWriter(new StringWriter()), new PrintWriter(err), arguments);
    }
}
