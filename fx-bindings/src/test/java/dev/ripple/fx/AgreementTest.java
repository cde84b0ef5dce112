package dev.ripple.fx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.IntVar;
import dev.ripple.signals.Signals;
import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** One value, linked in every way at once, against a plain int that takes each write. */
class AgreementTest {
    /** The side that stands for the Var. The others are indexes of properties. */
    private static final int MODEL = -1;

    record Write(int side, int value) {}

    @Provide
    Arbitrary<List<List<Write>>> batches() {
        return Combinators.combine(
                        Arbitraries.integers().between(MODEL, 3),
                        Arbitraries.integers().between(0, 3))
                .as(Write::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(3)
                .list()
                .ofMaxSize(30);
    }

    @Property(seed = "18", tries = 300)
    void allSidesAgreeAfterEachWriteOrBatch(@ForAll("batches") List<List<Write>> batches) {
        var model = IntVar.of(0);
        IntegerProperty linked = new SimpleIntegerProperty();
        IntegerProperty otherLinked = new SimpleIntegerProperty();
        IntegerProperty exported = Fx.intProperty(model);
        IntegerProperty linkedByJavaFx = new SimpleIntegerProperty();
        IntegerProperty follower = new SimpleIntegerProperty();
        Fx.bindBidirectional(linked, model);
        Fx.bindBidirectional(otherLinked, model);
        linkedByJavaFx.bindBidirectional(exported);
        Fx.bindInt(follower, Fx.intSignal(linked));
        List<IntegerProperty> properties = List.of(linked, otherLinked, exported, linkedByJavaFx, follower);

        int[] expected = {0};
        for (List<Write> batch : batches) {
            Runnable writes = () -> batch.forEach(write -> {
                if (write.side() == MODEL) {
                    model.set(write.value());
                    expected[0] = write.value();
                    return;
                }
                // Until the batch ends a property shows an old value, and setting it to that is no write.
                IntegerProperty property = properties.get(write.side());
                expected[0] = property.get() == write.value() ? expected[0] : write.value();
                property.set(write.value());
            });
            if (batch.size() == 1) {
                writes.run();
            } else {
                Signals.batch(writes);
            }
            assertThat(model.get()).isEqualTo(expected[0]);
            assertThat(properties).map(IntegerProperty::get).containsOnly(expected[0]);
        }
    }
}
