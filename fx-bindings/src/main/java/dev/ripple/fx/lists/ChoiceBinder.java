package dev.ripple.fx.lists;

import dev.ripple.fx.Fx;
import dev.ripple.fx.internal.Binder;
import dev.ripple.fx.internal.Updates;
import dev.ripple.signals.Effect;
import dev.ripple.signals.Scope;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Trigger;
import dev.ripple.signals.Var;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * Links the chosen one of a group's toggles or a pane's tabs to a Var of its key. The control holds it through its
 * listeners.
 *
 * @param <T> the type of the choices
 */
abstract class ChoiceBinder<T, K extends @Nullable Object> implements Binder {
    private final Object control;
    final ObservableList<T> choices;
    private final ObservableValue<T> chosen;
    private final Function<? super T, ? extends K> key;
    private final Var<K> model;
    /** Reruns the binding although the model is as it was: it refused a pick, or the control has reacted. */
    private final Trigger showAgain = Trigger.create().named("ripple:show again");

    private @Nullable K wanted;
    private boolean picking;
    private @Nullable Scope listening;

    @SuppressWarnings("UnusedVariable") // It only holds the effect.
    private @Nullable Effect binding;

    ChoiceBinder(
            Object control,
            ObservableList<T> choices,
            ObservableValue<T> chosen,
            Function<? super T, ? extends K> key,
            Var<K> model) {
        this.control = control;
        this.choices = choices;
        this.chosen = chosen;
        this.key = Objects.requireNonNull(key, "key");
        this.model = Objects.requireNonNull(model, "selected");
    }

    /** Returns the first choice that has a key, or null. No choice has the key null. */
    static <T> @Nullable T find(@Nullable List<T> choices, Function<? super T, ?> key, @Nullable Object wanted) {
        if (choices != null && wanted != null) {
            for (T choice : choices) {
                if (choice != null && wanted.equals(key.apply(choice))) {
                    return choice;
                }
            }
        }
        return null;
    }

    /** Makes the control show a choice, or none. */
    abstract void choose(@Nullable T choice);

    /** Tells whether a change outside Ripple's updates is a pick, and not a reaction to a change of the choices. */
    abstract boolean isPick(@Nullable T before, @Nullable T now);

    /** Adds more listeners in the running scope. */
    void listen() {}

    @Override
    public final Object target() {
        return control;
    }

    @Override
    public final String name() {
        return Binder.nameOfBean(control) + ".selection";
    }

    @Override
    public final boolean read() {
        showAgain.track();
        wanted = model.get();
        return true;
    }

    @Override
    public final void attach(Effect binding) {
        this.binding = binding;
        listening = Scope.detached(() -> {
            InvalidationListener onChoices = list -> showSoon();
            ChangeListener<T> onChosen = (property, before, now) -> {
                if (!Updates.isApplying() && isPick(before, now)) {
                    pick(now);
                }
            };
            choices.addListener(onChoices);
            chosen.addListener(onChosen);
            Effect.onCleanup(() -> {
                choices.removeListener(onChoices);
                chosen.removeListener(onChosen);
            });
            listen();
        });
        apply();
    }

    /** Is called while the control may still be reacting. */
    void showSoon() {
        showAgain.fire();
    }

    @SuppressWarnings("NullAway") // The Var is documented to hold null.
    final void pick(@Nullable T choice) {
        picking = true;
        try {
            Signals.batch(() -> {
                showAgain.fire();
                model.set(choice == null ? null : key.apply(choice));
            });
        } finally {
            picking = false;
        }
    }

    final boolean isClosed() {
        return listening == null || listening.isClosed();
    }

    final @Nullable T wantedChoice() {
        return find(choices, key, wanted);
    }

    @Override
    public final void apply() {
        T choice = wantedChoice();
        if (!picking) {
            Updates.apply(() -> choose(choice));
        } else if (!Objects.equals(choice, chosen.getValue())) {
            Fx.later(showAgain::fire); // A control cannot take another choice while it reports one.
        }
    }

    @Override
    public final void detach() {
        if (listening != null) {
            listening.close();
        }
    }
}
