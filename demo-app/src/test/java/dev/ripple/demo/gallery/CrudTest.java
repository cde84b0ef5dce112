package dev.ripple.demo.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CrudTest {
    private final Crud model = new Crud();

    @BeforeEach
    void createANamesake() {
        model.name.set("Ada");
        model.surname.set("Lovelace");
        model.create();
    }

    @Test
    void thePrefixFiltersBySurname() {
        model.prefix.set("Ho");
        assertThat(names()).containsExactly("Grace");
        model.prefix.set("Ad");
        assertThat(names()).isEmpty();
    }

    @Test
    void anUpdateReplacesJustTheSelectedOfTwoNamesakes() {
        model.prefix.set("L");
        model.selectedId.set(model.shown.get().get(1).id());
        model.name.set("Augusta");
        model.update();
        model.prefix.set("");
        assertThat(names()).containsExactly("Grace", "Ada", "Alan", "Augusta");
        assertThat(model.selected.get().map(Crud.Person::name)).contains("Augusta");
    }

    @Test
    void onlyAnEntryThatShowsCanBeDeleted() {
        model.selectedId.set(model.shown.get().get(0).id());
        model.prefix.set("L");
        model.delete();
        model.prefix.set("");
        assertThat(names()).hasSize(4);
        model.delete();
        assertThat(names()).containsExactly("Ada", "Alan", "Ada");
        assertThat(model.selected.get()).isEmpty();
    }

    private List<String> names() {
        return model.shown.get().stream().map(Crud.Person::name).toList();
    }
}
