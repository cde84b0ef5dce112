package dev.ripple.demo.gallery;

import dev.ripple.fx.forms.Field;
import dev.ripple.fx.forms.Form;
import dev.ripple.fx.forms.Format;
import dev.ripple.signals.BooleanSignal;
import dev.ripple.signals.Var;
import java.time.LocalDate;
import java.util.Locale;

/** A booking, whose return date counts only for a return flight. */
final class Flight {
    static final String ONE_WAY = "one-way flight";
    static final String RETURN = "return flight";

    final Var<String> kind = Var.of(ONE_WAY).named("kind");
    final BooleanSignal returns =
            BooleanSignal.computed(() -> kind.get().equals(RETURN)).named("returns");
    final Var<String> message = Var.of("").named("message");
    final Form form = new Form();
    final Field<LocalDate> start;
    final Field<LocalDate> end;

    Flight(LocalDate today, Locale locale) {
        var date = Format.date(locale);
        start = form.field(Var.of(today).named("departure"), date).eager().named("start");
        end = form.field(Var.of(today).named("return"), date)
                .eager()
                .enabledWhen(returns)
                .named("end");
        end.check(day -> start.value().get().filter(day::isBefore).isEmpty(), "Return on or after the start.");
    }

    void book() {
        String back = returns.get() ? ", returning on " + end.text().get() : "";
        message.set("You have booked a " + kind.get() + " on " + start.text().get() + back + ".");
    }
}
