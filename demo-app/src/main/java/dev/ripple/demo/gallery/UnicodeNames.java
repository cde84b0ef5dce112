package dev.ripple.demo.gallery;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Stands in for a slow server, with the JDK's names of characters as its data. */
final class UnicodeNames {
    private static final long LATENCY_MILLIS = 800;
    // From the arrows to the dingbats, most of which common fonts can show.
    private static final int FIRST = 0x2190;
    private static final int LAST = 0x27BF;

    private UnicodeNames() {}

    static List<String> find(String words) throws InterruptedException {
        Thread.sleep(LATENCY_MILLIS);
        String part = words.toUpperCase(Locale.ROOT);
        return IntStream.rangeClosed(FIRST, LAST)
                .filter(Character::isDefined)
                .filter(code -> Character.getName(code).contains(part))
                .mapToObj(code -> "U+%04X\t%c\t%s"
                        .formatted(code, code, Character.getName(code).toLowerCase(Locale.ROOT)))
                .toList();
    }
}
