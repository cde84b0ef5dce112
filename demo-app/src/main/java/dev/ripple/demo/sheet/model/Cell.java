package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.functions.Operand;
import dev.ripple.demo.sheet.functions.Reference;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.Var;
import java.util.List;

/** One signal, named for its address, that holds a value or follows a formula. Its readers stay through edits. */
final class Cell implements Reference {
    private final Address address;
    private final Var<Value> signal;
    private Content content = Content.EMPTY;
    private boolean everFilled;
    private int ranAt = -1;

    Cell(Address address) {
        this.address = address;
        signal = Var.of(Value.BLANK).named(address.toString());
    }

    Address address() {
        return address;
    }

    Var<Value> signal() {
        return signal;
    }

    Content content() {
        return content;
    }

    /** Tells a cell that ranges read from one that exists only because a formula names it. */
    boolean everFilled() {
        return everFilled;
    }

    boolean ranAt(int revision) {
        return ranAt == revision;
    }

    void hold(Content.Constant constant) {
        fill(constant);
        signal.set(constant.value());
    }

    void follow(Content formula, Operand body, Activity activity) {
        fill(formula);
        signal.define(() -> {
            ranAt = activity.noteRun(ranAt);
            Value result = body.value();
            return result instanceof Value.Blank ? result.toNumber() : result;
        });
    }

    private void fill(Content next) {
        content = next;
        everFilled = true;
    }

    @Override
    public Value value() {
        return Cycles.read(signal);
    }

    @Override
    public List<Value> values() {
        return List.of(value());
    }

    @Override
    public String toString() {
        return address.toString();
    }
}
