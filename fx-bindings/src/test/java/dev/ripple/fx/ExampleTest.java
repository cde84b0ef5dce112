package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The first code that a reader meets is that of the project which CI builds and runs outside the checkout. */
class ExampleTest {
    private static String read(String file) throws IOException {
        return Files.readString(Path.of(file));
    }

    private static String firstBlock(String language, String page) throws IOException {
        return Pattern.compile("```" + language + "\n(.+?)```", Pattern.DOTALL)
                .matcher(read(page))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    @Test
    void theReadmeAndTheFirstPageQuoteIt() throws IOException {
        assertThat(read("src/test/example/src/main/java/example/Total.java"))
                .containsIgnoringWhitespaces(
                        firstBlock("java", "../README.md"), firstBlock("java", "../docs/getting-started.md"));
        assertThat(read("src/test/example/pom.xml"))
                .containsIgnoringWhitespaces(firstBlock("xml", "../docs/getting-started.md"));
    }
}
