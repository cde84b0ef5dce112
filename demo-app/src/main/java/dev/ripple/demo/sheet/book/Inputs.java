package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Expr;
import dev.ripple.demo.sheet.formula.Mention;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.functions.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a formula could read, as far as its text and the names in it tell, and what keeps it from being evaluated. */
public final class Inputs {
    private static final Set<String> VOLATILE =
            Set.of("NOW", "TODAY", "RAND", "RANDBETWEEN", "RANDARRAY", "TIMER", "MOUSEX", "MOUSEY");
    /** These give results that moving cells or sheets changes, though no value does. */
    private static final Set<String> POSITIONAL =
            Set.of("ROW", "COLUMN", "CELL", "SHEET", "SHEETS", "FORMULATEXT", "ISFORMULA");

    private final List<SheetRange> places = new ArrayList<>();
    private final Set<DefinedName> seen = new LinkedHashSet<>();
    private final ArrayDeque<Content> open = new ArrayDeque<>();
    private boolean complete = true;
    private boolean steady = true;
    private @Nullable String obstacle;

    private Inputs() {}

    /** Looks through a formula that fills {@code cells}. */
    public static Inputs of(Content formula, SheetData sheet, Range cells, WorkbookData book) {
        var inputs = new Inputs();
        for (Content next = formula; next != null; next = inputs.open.poll()) {
            inputs.search(next, sheet, cells.first(), book);
        }
        // Reading its own cell to see if that has changed would be a cycle.
        inputs.complete &= inputs.places.stream()
                .noneMatch(place -> place.sheetId() == sheet.id()
                        && place.range().overlap(cells).isPresent());
        return inputs;
    }

    private void search(Content formula, SheetData sheet, Address home, WorkbookData book) {
        if (formula instanceof Content.Unreadable unreadable) {
            complete = false;
            obstacle = obstacle == null ? "The formula cannot be read. " + unreadable.reason() : obstacle;
        } else if (formula instanceof Content.Computed computed) {
            Program program = computed.program();
            complete &= !program.findsItsInputs();
            obstacle = obstacle == null ? program.obstacle().orElse(null) : obstacle;
            program.formula().expr().forEach(expr -> {
                if (expr instanceof Expr.Reference reference) {
                    Sheets run = reference.ref().sheets();
                    for (SheetData each : run == null ? List.of(sheet) : book.sheets(run)) {
                        places.add(new SheetRange(each.id(), reference.ref().at(home)));
                    }
                } else if (expr instanceof Expr.Call call) {
                    steady &= !VOLATILE.contains(call.function());
                    complete &= !POSITIONAL.contains(call.function());
                } else if (expr instanceof Expr.Name name) {
                    SheetData scope = name.sheet() == null
                            ? sheet
                            : book.sheet(name.sheet()).orElse(sheet);
                    follow(name.name(), book.names().find(scope.id(), name.name()));
                }
            });
        }
    }

    /** An unknown name may be a table's, unless it is a parameter of LET or LAMBDA. */
    private void follow(String name, @Nullable DefinedName defined) {
        if (defined == null) {
            complete &= name.startsWith("_xlpm.");
        } else if (seen.add(defined)) {
            open.add(defined.definition());
        }
    }

    /** Returns the ranges in the order of the text, or null if the formula may read others too. */
    public @Nullable List<SheetRange> places() {
        return complete ? places : null;
    }

    /** Returns what the names that the formula uses stand for, with the references, which may move, left out. */
    public List<String> definitions() {
        var definitions = new ArrayList<String>();
        for (DefinedName name : seen) {
            var text = new StringBuilder(name.definition().input(Address.A1));
            List<Mention> mentions = Mention.in(text.toString());
            for (int index = mentions.size() - 1; index >= 0; index--) {
                text.delete(mentions.get(index).start(), mentions.get(index).end());
            }
            definitions.add(text.toString());
        }
        return definitions;
    }

    /** Tells whether the result can change only if cells do. */
    public boolean isSteady() {
        return steady;
    }

    @Nullable String obstacle() {
        return obstacle;
    }
}
