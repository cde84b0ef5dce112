package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.book.Inputs;
import dev.ripple.demo.sheet.book.Names;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Var;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What the formulas of all a workbook's sheets can reach. Each signal here changes far less often than the book. */
final class WorkbookSignals {
    final Activity activity = new Activity();
    final VolatileInputs live;
    final boolean from1904;
    final boolean asDisplayed;
    /** Without this no formula gets a signal, and each reads as blank. */
    final boolean calculates;

    final SpillPasses passes = new SpillPasses(this);
    final Var<Names> names;
    final BooleanVar asOpened = BooleanVar.of(true).named("as opened");

    /** Tells whether the file has no formula that changes with no edit. */
    final Signal<Boolean> openedSteady;

    private final Var<List<Tab>> tabs = Var.of(List.<Tab>of()).named("sheets");
    /** Has the removed sheets too, which undo may bring back to the formulas and views that still hold them. */
    private final Map<Integer, SheetSignals> byId = new HashMap<>();

    private WorkbookData current;

    private record Tab(String name, SheetSignals cells) {}

    WorkbookSignals(WorkbookData book, VolatileInputs live, boolean calculates) {
        this.calculates = calculates;
        this.live = live;
        from1904 = book.from1904();
        asDisplayed = book.asDisplayed();
        openedSteady = Signal.computed(() -> Inputs.isSteady(book)).named("no live functions");
        names = Var.of(book.names()).named("names");
        current = book;
    }

    /** Returns the book without depending on it. */
    WorkbookData current() {
        return current;
    }

    SheetSignals cells(int id) {
        return Objects.requireNonNull(byId.get(id));
    }

    List<SheetSignals> sheets() {
        return tabs.get().stream().map(Tab::cells).toList();
    }

    List<SheetSignals> sheets(Sheets run) {
        List<Tab> found = run.among(tabs.get(), Tab::name);
        return found.size() == 1
                ? List.of(found.get(0).cells)
                : found.stream().map(Tab::cells).toList();
    }

    String nameOf(SheetSignals cells) {
        tabs.get();
        return cells.current().name();
    }

    private static List<String> namesOf(WorkbookData book) {
        return book.sheets().stream().map(SheetData::name).toList();
    }

    /** Writes to the signals of all that differs in {@code next}. Call it in a batch. */
    void follow(WorkbookData next) {
        for (SheetData old : current.sheets()) {
            if (next.sheets().stream().noneMatch(sheet -> sheet.id() == old.id())) {
                cells(old.id()).follow(SheetData.empty(old.id(), old.name()), false);
            }
        }
        boolean namesChanged =
                !next.names().equals(current.names()) || !namesOf(next).equals(namesOf(current));
        current = next;
        var order = new ArrayList<Tab>();
        for (SheetData sheet : next.sheets()) {
            SheetSignals cells = byId.computeIfAbsent(sheet.id(), id -> new SheetSignals(this, id, sheet.name()));
            cells.follow(sheet, namesChanged);
            order.add(new Tab(sheet.name(), cells));
        }
        tabs.set(order);
        names.set(next.names());
        asOpened.set(next.asOpened());
    }
}
