package dev.ripple.signals;

import dev.ripple.signals.engine.EffectNode;
import dev.ripple.signals.engine.Names;
import dev.ripple.signals.engine.Vocabulary;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An effect that is an {@link EffectNode} of the engine. */
abstract class NodeEffect extends EffectNode implements Effect {
    @Override
    public final Effect named(String name) {
        Names.give(this, name);
        return this;
    }

    @Override
    public final NodeView node() {
        return InspectedNode.of(this);
    }

    @Override
    public final Vocabulary vocabulary() {
        return Contract.INSTANCE;
    }

    /** The node behind {@link Effect#of}. */
    static final class Plain extends NodeEffect {
        private @Nullable Runnable body;

        private Plain(Runnable body) {
            this.body = Objects.requireNonNull(body, "An effect needs a body, but it was null.");
        }

        static Effect start(Runnable body) {
            var effect = new Plain(body);
            effect.open(false);
            return effect;
        }

        @Override
        @SuppressWarnings("NullAway") // Only an open effect is run.
        protected @Nullable Runnable invoke() {
            body.run();
            return null;
        }

        @Override
        protected @Nullable Runnable dropBody() {
            body = null;
            return null;
        }

        @Override
        public @Nullable Object body() {
            return body;
        }
    }

    /** The node behind {@link Extensions#bind}. It is its own sequel and its own name, which spares two objects. */
    @SuppressWarnings("NullAway") // Only an open effect is run, or named by its binding.
    static final class Weak extends NodeEffect implements Runnable, Supplier<String> {
        private Extensions.@Nullable Binding binding;

        private Weak(Extensions.Binding binding) {
            this.binding = Objects.requireNonNull(binding, "binding");
        }

        static Effect start(Extensions.Binding binding) {
            var effect = new Weak(binding);
            Names.giveLazily(effect, effect);
            binding.opening(effect);
            effect.open(true);
            return effect;
        }

        @Override
        protected @Nullable Runnable invoke() {
            return binding.read() ? this : null;
        }

        @Override
        public void run() {
            binding.apply();
        }

        @Override
        public String get() {
            Extensions.Binding open = binding;
            return open == null ? "a closed binding" : open.name();
        }

        @Override
        protected Runnable dropBody() {
            Extensions.Binding closed = binding;
            binding = null;
            return closed::closed;
        }

        @Override
        public @Nullable Object body() {
            return binding;
        }
    }
}
