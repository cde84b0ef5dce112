package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Effect;
import dev.ripple.signals.Signals;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import javafx.beans.binding.IntegerExpression;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Readers come and go on a growing web of JavaFX's bindings, and only ever see what plain arithmetic gives. */
class RandomImportsTest {
    private record Term(IntegerExpression binding, IntSupplier plain) {}

    private static final class Reader {
        private final List<Term> terms;
        private final Effect effect;
        private final List<List<Integer>> mixed = new ArrayList<>();
        private List<Integer> seen = List.of();

        Reader(List<Term> terms) {
            this.terms = terms;
            effect = Effect.of(this::read);
        }

        private void read() {
            seen = terms.stream().map(term -> Fx.intSignal(term.binding).get()).toList();
            if (!seen.equals(expected())) {
                mixed.add(seen);
            }
        }

        List<Integer> expected() {
            return terms.stream().map(term -> term.plain.getAsInt()).toList();
        }
    }

    private static <T> T any(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }

    @Property(seed = "11", tries = 300)
    void noReaderSeesOldAndNewMixedOrMissesAChange(@ForAll long seed) {
        var random = new Random(seed);
        List<IntegerProperty> properties = Stream.<IntegerProperty>generate(SimpleIntegerProperty::new)
                .limit(3)
                .toList();
        var terms = new ArrayList<Term>();
        properties.forEach(property -> terms.add(new Term(property, property::get)));
        var readers = new ArrayList<Reader>();
        Runnable write = () -> any(properties, random).set(random.nextInt(4));

        for (int step = 0; step < 60; step++) {
            Term a = any(terms, random);
            Term b = any(terms, random);
            switch (random.nextInt(7)) {
                case 0 ->
                    terms.add(new Term(
                            (IntegerExpression) a.binding.add(b.binding),
                            () -> a.plain.getAsInt() + b.plain.getAsInt()));
                case 1 -> readers.add(new Reader(List.of(a, b, any(terms, random))));
                case 2 -> {
                    if (!readers.isEmpty()) {
                        readers.remove(random.nextInt(readers.size())).effect.close();
                    }
                }
                case 3 ->
                    Signals.batch(() -> {
                        write.run();
                        write.run();
                    });
                default -> write.run();
            }
            for (Reader reader : readers) {
                assertThat(reader.mixed).isEmpty();
                assertThat(reader.seen).isEqualTo(reader.expected());
            }
        }
    }
}
