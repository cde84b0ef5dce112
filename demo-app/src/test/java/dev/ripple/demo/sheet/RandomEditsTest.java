package dev.ripple.demo.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Signals;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RandomEditsTest {
    private static final List<String> ADDRESSES = Stream.of("A", "B", "C", "D")
            .flatMap(column -> Stream.of(1, 2, 32, 33, 70).map(row -> column + row))
            .toList();

    @Property(seed = "20240611", tries = 150)
    void randomEditsAgreeWithRecalculatingFromScratch(@ForAll long seed) {
        var random = new Random(seed);
        Cells live = Cells.empty();
        var inputs = new HashMap<String, String>();
        var observed = new HashMap<String, String>();
        for (String address : List.of(address(random), address(random), address(random))) {
            Effect.of(() -> observed.put(address, live.text(address)));
        }
        for (int step = 0; step < 40; step++) {
            Signals.batch(() -> {
                for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
                    String address = address(random);
                    inputs.put(address, input(random));
                    live.enter(address, inputs.get(address));
                }
            });
            Cells scratch = Cells.empty();
            inputs.forEach(scratch::enter);
            observed.forEach((address, text) ->
                    assertThat(text).as("%s of %s", address, inputs).isEqualTo(scratch.text(address)));
            // Reading only some cells leaves others outdated over several edits.
            for (int reads = random.nextInt(12); reads > 0; reads--) {
                String address = address(random);
                assertThat(live.text(address)).as("%s of %s", address, inputs).isEqualTo(scratch.text(address));
            }
        }
    }

    private static String input(Random random) {
        return switch (random.nextInt(8)) {
            case 0 -> "";
            case 1 -> pick(random, List.of("pear", "'4", "TRUE", "#N/A"));
            case 2, 3, 4 -> Integer.toString(random.nextInt(4));
            default -> "=" + expression(random, random.nextInt(7));
        };
    }

    private static String expression(Random random, int depth) {
        if (depth == 0) {
            return random.nextBoolean() ? address(random) : Integer.toString(random.nextInt(3));
        }
        return switch (random.nextInt(10)) {
            case 0 -> "SUM(" + address(random) + ":" + address(random) + "," + expression(random, depth - 1) + ")";
            case 1 -> pick(random, List.of("SUM(A:A)", "SUM(32:32)"));
            case 2, 3 -> "-(" + expression(random, depth - 1) + ")";
            default ->
                expression(random, 0) + pick(random, List.of("+", "-", "*", "/", "<")) + "("
                        + expression(random, depth - 1) + ")";
        };
    }

    private static String address(Random random) {
        return pick(random, ADDRESSES);
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
