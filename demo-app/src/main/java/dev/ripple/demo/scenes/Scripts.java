package dev.ripple.demo.scenes;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;

/** The graph and the changes of each {@link GuidedScene}. */
final class Scripts {
    private static final int YEARS = 4;

    private Scripts() {}

    static void diamond(Script script) {
        var n = Var.of(1).named("n");
        var twice = Signal.computed(() -> 2 * n.get()).named("twice");
        var thrice = Signal.computed(() -> 3 * n.get()).named("thrice");
        script.watch(Signal.computed(() -> twice.get() + thrice.get()).named("sum"));
        var plain = new PlainDiamond(script.log("javafx-log", "JavaFX's listener saw"));
        script.illustrate(plain);
        script.offer("Add 1 to n, in both", () -> {
            n.update(old -> old + 1);
            plain.set(n.get());
        });
    }

    static void branch(Script script) {
        var member = Var.of(false).named("member");
        var full = Var.of(20).named("full");
        var reduced = Var.of(15).named("reduced");
        script.include(full, member, reduced);
        script.watch(
                Signal.computed(() -> member.get() ? reduced.get() : full.get()).named("price"));
        script.offer("Switch the branch", () -> member.update(is -> !is));
        script.offer("Raise full", () -> full.update(price -> price + 1));
        script.offer("Raise reduced", () -> reduced.update(price -> price + 1));
    }

    static void cutOff(Script script) {
        var degrees = Var.of(12).named("degrees");
        var freezing = Signal.computed(() -> degrees.get() <= 0).named("freezing");
        var advice = Signal.computed(() -> freezing.get() ? "grit" : "relax").named("advice");
        script.watch(Signal.computed(() -> degrees.get() + "°, " + advice.get()).named("report"));
        script.offer("Move away from zero", () -> degrees.update(old -> old > 0 ? old + 1 : old - 1));
        script.offer("Cross zero", () -> degrees.update(old -> -old));
    }

    static void batch(Script script) {
        var width = Var.of(2).named("width");
        var height = Var.of(3).named("height");
        script.watch(Signal.computed(() -> width.get() * height.get()).named("area"));
        Runnable grow = () -> {
            width.update(old -> old + 1);
            height.update(old -> old + 1);
        };
        script.offer("Grow both in a batch", () -> Signals.batch(grow));
        script.offer("Grow them one by one", grow);
    }

    static void cycle(Script script) {
        var a = Var.of(1).named("a");
        var b = Signal.computed(() -> a.get() * 2).named("b");
        var c = Signal.computed(() -> b.get() + 1).named("c");
        script.include(a, b, c);
        script.watch(c.recover(failure -> 0).named("c or 0"));
        script.offer("Close the loop", () -> a.define(() -> c.get() + 1));
        script.offer("Break it", () -> a.set(1));
    }

    static void stack(Script script) {
        var rate = Var.of(2).named("rate");
        Signal<Integer> balance = Signal.constant(1000);
        for (int year = 1; year <= YEARS; year++) {
            Signal<Integer> before = balance;
            balance = Signal.computed(() -> (100 + rate.get()) * before.get() / 100)
                    .named("year " + year);
        }
        script.watch(balance);
        script.offer("Change the rate", () -> rate.update(old -> old % 9 + 1));
    }
}
