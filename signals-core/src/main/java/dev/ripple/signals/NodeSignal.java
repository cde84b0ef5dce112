package dev.ripple.signals;

import dev.ripple.signals.engine.Pull;
import dev.ripple.signals.engine.Subject;
import dev.ripple.signals.engine.ValueNode;
import dev.ripple.signals.engine.Vocabulary;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A signal that is a {@link ValueNode} of the engine. */
interface NodeSignal<T extends @Nullable Object> extends Signal<T>, Subject {
    /** Returns the value as it is stored, however old. */
    T storedValue();

    default ValueNode self() {
        return (ValueNode) this;
    }

    @Override
    default T peek() {
        Pull.peek(self());
        return storedValue();
    }

    @Override
    default Optional<NodeView> node() {
        return Optional.of(InspectedNode.of(self()));
    }

    @Override
    default Vocabulary vocabulary() {
        return Contract.INSTANCE;
    }

    /** Turns a new computed into a source, whose body reads the outside world. */
    default void attachBy(Source source) {
        self().startAsSource(Objects.requireNonNull(source, "source")::attach);
    }
}
