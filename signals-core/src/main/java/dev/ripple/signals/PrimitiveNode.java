package dev.ripple.signals;

import dev.ripple.signals.engine.BitsNode;

/** A signal that holds a primitive. Each subclass has its body in a field of the exact type, so that a run needs no cast. */
abstract class PrimitiveNode<T> extends BitsNode implements NodeSignal<T> {
    @Override
    public abstract T storedValue();

    @Override
    public final boolean isVar() {
        return this instanceof Var;
    }
}
