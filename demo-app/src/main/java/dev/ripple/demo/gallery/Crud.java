package dev.ripple.demo.gallery;

import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListSignal;
import dev.ripple.signals.collections.ListVar;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A list of names, filtered by the start of the surname. */
final class Crud {
    /** The id tells namesakes apart, and lets the selection survive an update. */
    record Person(int id, String name, String surname) {}

    private final ListVar<Person> people = ListVar.<Person>empty().named("people");
    private int nextId;
    final Var<String> prefix = Var.of("").named("prefix");
    final Var<String> name = Var.of("").named("name");
    final Var<String> surname = Var.of("").named("surname");
    final ListSignal<Person> shown =
            people.filter(person -> person.surname().startsWith(prefix.get())).named("shown");

    @SuppressWarnings("NullAway") // Null is no selection.
    final Var<@Nullable Integer> selectedId = Var.<@Nullable Integer>of(null).named("selected id");

    final Signal<Optional<Person>> selected = shown.map(this::findSelected).named("selected");

    Crud() {
        people.add(new Person(nextId++, "Grace", "Hopper"));
        people.add(new Person(nextId++, "Ada", "Lovelace"));
        people.add(new Person(nextId++, "Alan", "Turing"));
    }

    private Optional<Person> findSelected(List<Person> among) {
        return among.stream()
                .filter(person -> Objects.equals(person.id(), selectedId.get()))
                .findFirst();
    }

    void create() {
        people.add(entered(nextId++));
    }

    void update() {
        selected.get().ifPresent(old -> people.set(people.get().indexOf(old), entered(old.id())));
    }

    void delete() {
        selected.get().ifPresent(people::removeItem);
    }

    private Person entered(int id) {
        return new Person(id, name.get(), surname.get());
    }
}
