package example;

import dev.ripple.fx.forms.Field;
import dev.ripple.fx.forms.Form;
import dev.ripple.fx.forms.Format;
import dev.ripple.signals.DoubleSignal;
import dev.ripple.signals.Var;
import dev.ripple.signals.async.Resource;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.history.History;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executor;

final class Trip {
    record Expense(String payer, double amount) {}

    final ListVar<String> people = ListVar.of(List.of("Ann", "Bo", "Cy"));
    final ListVar<Expense> expenses = ListVar.empty();
    final History history = History.of(expenses);
    final DoubleSignal total = expenses.sum(Expense::amount);
    final ListSignal<String> debtors = people.filter(person -> balance(person) < 0);

    final Var<String> currency = Var.of("EUR");
    final Resource<Double> rate;

    final Var<String> payer = Var.of("Ann");
    private final Var<Double> entered = Var.of(null);
    private final Form form = new Form();
    final Field<Double> amount = form.field(entered, Format.number(Locale.US)).check(x -> x > 0, "Enter more than 0.");

    Trip(Executor background) {
        rate = Resource.blocking(currency, background, Rates::lookUp);
    }

    double balance(String person) {
        double paid = expenses.get().stream()
                .filter(expense -> expense.payer().equals(person))
                .mapToDouble(Expense::amount)
                .sum();
        return paid - total.get() / people.get().size();
    }

    String show(double euros) {
        return rate.loading().get()
                ? "..."
                : rate.value().get().map(r -> inCurrency(euros * r)).orElse("no rate");
    }

    private String inCurrency(double money) {
        return String.format(Locale.US, "%.2f %s", money, currency.get());
    }

    void add() {
        form.submit(() -> {
            expenses.add(new Expense(payer.get(), entered.get()));
            entered.set(null); // the field follows, and is blank again
        });
    }
}
