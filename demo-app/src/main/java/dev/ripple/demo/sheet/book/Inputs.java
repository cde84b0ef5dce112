package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Expr;
import dev.ripple.demo.sheet.formula.Mention;
import dev.ripple.demo.sheet.formula.Operator;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.TableDefinition;
import dev.ripple.demo.sheet.formula.TableRef;
import dev.ripple.demo.sheet.functions.Program;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a formula could read, as far as its text and the names in it tell, and what keeps it from being evaluated. */
public final class Inputs {
    private static final Set<String> VOLATILE =
            Set.of("NOW", "TODAY", "RAND", "RANDBETWEEN", "RANDARRAY", "TIMER", "MOUSEX", "MOUSEY");
    /** These give results that moving cells or sheets changes, though no value does. */
    private static final Set<String> POSITIONAL =
            Set.of("ROW", "COLUMN", "CELL", "SHEET", "SHEETS", "FORMULATEXT", "ISFORMULA");

    /** These read cells that the formula does not spell out. */
    private static final Set<String> FINDING = Set.of("INDIRECT", "OFFSET", Expr.Call.SPILL, "GETPIVOTDATA", "TABLE");
    /** These give their third argument the size of another. */
    private static final Map<String, Integer> RESIZING = Map.of("SUMIF", 0, "AVERAGEIF", 0, "LOOKUP", 1);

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
        Content.Computed computed = formula.computed();
        if (computed != null) {
            Program program = computed.program();
            obstacle = obstacle == null
                    ? program.obstacle(book.namesOn(sheet.id())).orElse(null)
                    : obstacle;
            program.formula().expr().forEach(expr -> note(expr, sheet, home, book));
        } else if ((formula instanceof Content.ArrayPart part ? part.formula() : formula)
                instanceof Content.Unreadable unreadable) {
            complete = false;
            obstacle = obstacle == null ? "The formula cannot be read. " + unreadable.reason() : obstacle;
        }
    }

    private void note(Expr expr, SheetData sheet, Address home, WorkbookData book) {
        places.addAll(cellsOf(expr, sheet, home, book));
        if (expr instanceof Expr.Chain chain) {
            complete &= chain.steps().get(0).operator() != Operator.SPAN;
        } else if (expr instanceof Expr.Call call) {
            steady &= !VOLATILE.contains(call.function());
            complete &=
                    !POSITIONAL.contains(call.function()) && !FINDING.contains(call.function()) && !resizes(call, home);
            follow(book.names().find(sheet.id(), call.function()));
        } else if (expr instanceof Expr.Name name) {
            SheetData scope =
                    name.sheet() == null ? sheet : book.sheet(name.sheet()).orElse(sheet);
            follow(book.names().find(scope.id(), name.name()));
        }
    }

    /** Returns the cells that a part of a formula is a reference to, by their addresses or as a part of a table. */
    static List<SheetRange> cellsOf(Expr expr, SheetData sheet, Address home, WorkbookData book) {
        if (expr instanceof Expr.Reference reference) {
            Sheets run = reference.ref().sheets();
            return (run == null ? List.of(sheet) : book.sheets(run))
                    .stream()
                            .map(each ->
                                    new SheetRange(each.id(), reference.ref().at(home)))
                            .toList();
        }
        TableRef ref = expr instanceof Expr.TablePart part
                ? part.ref()
                : expr instanceof Expr.Name name ? new TableRef(name.name(), TableRef.Rows.DATA, List.of()) : null;
        if (ref == null) {
            return List.of();
        }
        TableDefinition table = ref.table().isEmpty()
                ? book.names().tableAt(sheet.id(), home)
                : book.names().table(ref.table());
        Range cells = table == null ? null : table.cells(ref, home.row());
        return table == null || cells == null ? List.of() : List.of(new SheetRange(table.sheet(), cells));
    }

    private static boolean resizes(Expr.Call call, Address home) {
        Integer model = RESIZING.get(call.function());
        return model != null
                && call.arguments().size() == 3
                && !(call.arguments().get(model) instanceof Expr.Reference one
                        && call.arguments().get(2) instanceof Expr.Reference other
                        && one.ref().at(home).height() == other.ref().at(home).height()
                        && one.ref().at(home).width() == other.ref().at(home).width());
    }

    private void follow(@Nullable DefinedName defined) {
        if (defined != null && seen.add(defined)) {
            open.add(defined.definition());
        }
    }

    /** Tells whether no formula of a book has a result that changes with no edit. */
    public static boolean isSteady(WorkbookData book) {
        Set<Content.Computed> formulas = Collections.newSetFromMap(new IdentityHashMap<>());
        Consumer<Content> gather =
                content -> Optional.ofNullable(content.computed()).ifPresent(formulas::add);
        book.names().all().forEach(name -> gather.accept(name.definition()));
        book.sheets()
                .forEach(
                        sheet -> sheet.contents().forEach(Range.ALL, (row, column, content) -> gather.accept(content)));
        var steady = new boolean[] {true};
        for (Content.Computed formula : formulas) {
            formula.program()
                    .formula()
                    .expr()
                    .forEach(expr ->
                            steady[0] &= !(expr instanceof Expr.Call call && VOLATILE.contains(call.function())));
        }
        return steady[0];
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
