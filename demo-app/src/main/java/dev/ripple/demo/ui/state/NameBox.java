package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.DefinedName;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.Target;
import dev.ripple.signals.Signal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The box that names the selection, goes to an address or a name, and defines a name. */
public final class NameBox {
    private final ViewState viewState;
    private final EditActions edits;
    private final Signal<Map<SheetRange, String>> names;

    NameBox(ViewState viewState, EditActions edits) {
        this.viewState = viewState;
        this.edits = edits;
        var defined = Signal.computed(() -> viewState.workbook().book().names());
        names = Signal.computed(() -> {
            Map<SheetRange, String> byPlace = new HashMap<>();
            defined.get().all().stream()
                    .filter(name -> !name.name().startsWith("_xlnm.")
                            && name.equals(defined.get().find(viewState.sheet().id(), name.name())))
                    .forEach(name -> placeOf(name).ifPresent(place -> byPlace.putIfAbsent(place, name.name())));
            return byPlace;
        });
    }

    /** Returns the name of the selection, or else its address. It is tracked. */
    public String text() {
        Range range = viewState.selection().range();
        return names.get()
                .getOrDefault(
                        new SheetRange(viewState.sheet().id(), range),
                        viewState.selectsOneCell() ? viewState.active().toString() : range.toString());
    }

    /** Goes to what a text names, or else gives the selection that name. Returns false if it is refused. */
    public boolean enter(String typed) {
        String text = typed.strip();
        return edits.apply((sheet, range) -> {
            DefinedName known = viewState.workbook().book().names().find(sheet.id(), text);
            Optional<Target> target = Target.parse(text);
            if (known == null && target.isEmpty()) {
                String fixed = range.toString().replaceAll("[A-Z]+|\\d+", "\\$$0");
                viewState.workbook().define(text, "=" + Sheets.of(sheet.name()).prefix() + fixed);
            } else if (!(known != null ? placeOf(known) : target.flatMap(this::placeOf))
                    .map(viewState::goTo)
                    .orElse(false)) {
                throw new IllegalArgumentException(text + " is no range on a visible sheet.");
            }
        });
    }

    private Optional<SheetRange> placeOf(DefinedName name) {
        return Target.parse(name.definition().input(Address.A1).replaceFirst("^=", ""))
                .flatMap(this::placeOf);
    }

    private Optional<SheetRange> placeOf(Target target) {
        Sheets named = target.sheets();
        return (named == null
                        ? Optional.of(viewState.sheet())
                        : viewState.workbook().sheet(named.first()))
                .map(sheet -> new SheetRange(sheet.id(), target.range()));
    }
}
