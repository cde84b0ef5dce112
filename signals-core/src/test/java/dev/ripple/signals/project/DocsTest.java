package dev.ripple.signals.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual's code is quoted from sources that the tests compile and run, and its links lead somewhere. */
class DocsTest {
    private static final Path PROJECT = Path.of("..");
    private static final Pattern JAVA_BLOCK = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
    private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:)([^)#\\s]+)[^)\\s]*\\)");

    private static List<Path> filesUnder(String folder, String ending) {
        try (Stream<Path> all = Files.walk(PROJECT.resolve(folder))) {
            return all.filter(path -> path.toString().endsWith(ending)).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Path> pages() {
        return Stream.concat(Stream.of(PROJECT.resolve("README.md")), filesUnder("docs", ".md").stream())
                .toList();
    }

    private static String withoutLayout(String code) {
        return code.replaceAll("\\s+", "");
    }

    @Test
    void everyJavaBlockIsQuotedFromASource() {
        String sources = Stream.of("signals-core", "fx-bindings", "fx-bindings/inspector", "demo-app")
                .flatMap(module -> Stream.of(module + "/src/main", module + "/src/test"))
                .flatMap(folder -> filesUnder(folder, ".java").stream())
                .map(file -> withoutLayout(read(file)))
                .collect(Collectors.joining());
        List<String> blocks = pages().stream()
                .flatMap(page -> JAVA_BLOCK.matcher(read(page)).results())
                .map(block -> block.group(1))
                .toList();

        assertThat(blocks).isNotEmpty();
        assertThat(blocks)
                .filteredOn(block -> !sources.contains(withoutLayout(block)))
                .isEmpty();
    }

    @Test
    void everyLinkToAHeadingFindsIt() {
        Pattern link = Pattern.compile("]\\(([\\w./-]+\\.md)?#([^)]+)\\)");
        for (Path page : pages()) {
            link.matcher(read(page))
                    .results()
                    .forEach(found -> assertThat(
                                    anchorsOf(found.group(1) == null ? page : page.resolveSibling(found.group(1))))
                            .as("%s in %s", found.group(), page)
                            .contains(found.group(2)));
        }
    }

    private static List<String> anchorsOf(Path page) {
        return read(page)
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    @Test
    void everyLocalLinkLeadsToAFile() {
        assertThat(pages().stream()
                        .flatMap(page -> LOCAL_LINK
                                .matcher(read(page).replaceAll("(?s)```.*?```", ""))
                                .results()
                                .map(link -> page.resolveSibling(link.group(1)))))
                .isNotEmpty()
                .allSatisfy(target -> assertThat(target).exists());
    }
}
