package dev.ripple.demo.ui.graph;

import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.Target;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.inspector.Cluster;
import dev.ripple.inspector.Subject;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signals;
import dev.ripple.signals.inspect.Neighbours;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A workbook as the visualiser sees it: its cells, each range and each filled column as one node, and the clock and the
 * mouse. The model's helpers and the signals of the window are looked through.
 */
public final class SheetSubject implements Subject {
    /** The window itself reads a cell only a few times, so one of this many readers is a formula if any is. */
    private static final int MOST_READERS = 64;

    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?(E[-+]?\\d+)?");

    private final Workbook workbook;
    private final Supplier<Sheet> shown;
    private final Supplier<Stream<Address>> inView;
    /** The places are read from the nodes' names, which is too slow for each step of a wave. */
    private final Map<NodeView, Optional<SheetRange>> places = new WeakHashMap<>();

    private final Map<Integer, ColumnRuns> runs = new HashMap<>();
    private WorkbookData book;

    /** Takes a workbook, which of its sheets is on show, and the cells of that which are in view. */
    public SheetSubject(Workbook workbook, Supplier<Sheet> shown, Supplier<Stream<Address>> inView) {
        this.workbook = workbook;
        this.shown = shown;
        this.inView = inView;
        book = Signals.untracked(workbook::book);
    }

    /** Returns the node of a cell on show, unless it has none or is a constant that no observed formula depends on. */
    public Optional<NodeView> nodeAt(Address cell) {
        return shown.get().node(cell).filter(node -> node.kind() == NodeView.Kind.FORMULA || feedsAFormula(node));
    }

    private boolean feedsAFormula(NodeView node) {
        return Neighbours.readers(node, this::includes, reader -> roleOf(reader) == Role.PART, MOST_READERS)
                        .count()
                > 0;
    }

    @Override
    public void refresh(List<NodeView> focus) {
        WorkbookData next = Signals.untracked(workbook::book);
        if (!next.equals(book)) {
            book = next;
            places.clear(); // Which node stands for a cell changes when an array may spill into it.
        }
    }

    @Override
    public List<NodeView> roots() {
        return Signals.untracked(() -> inView.get()
                .flatMap(cell -> shown.get().node(cell).stream())
                .filter(node -> node.kind() == NodeView.Kind.FORMULA)
                .toList());
    }

    private Optional<SheetRange> placeOf(NodeView node) {
        return places.computeIfAbsent(node, workbook::placeOf);
    }

    @Override
    public Role roleOf(NodeView node) {
        if (node.kind() == NodeView.Kind.EFFECT) {
            return Role.OUTSIDE;
        }
        boolean computed = node.kind() == NodeView.Kind.COMPUTED || node.kind() == NodeView.Kind.FORMULA;
        return placeOf(node)
                .map(place -> place.range().isCell() ? Role.NODE : Role.GROUP)
                .orElseGet(() -> workbook.isLive(node) ? Role.NODE : computed ? Role.PART : Role.OUTSIDE);
    }

    @Override
    public Optional<Cluster> clusterOf(NodeView node) {
        return placeOf(node)
                .flatMap(place -> runsOf(place)
                        .flatMap(runs -> runs.filledAround(place.range())
                                .map(run -> new FilledColumn(
                                        workbook.sheet(place.sheetId()),
                                        run,
                                        nameOf(run, node),
                                        runs.headingOf(run)))));
    }

    /** A run has the same sheet's name in front as its members have. */
    private static String nameOf(Range run, NodeView member) {
        return member.name().substring(0, member.name().lastIndexOf('!') + 1) + run;
    }

    @Override
    public String headingOf(NodeView node) {
        return placeOf(node)
                .flatMap(place -> runsOf(place).map(runs -> runs.headingOf(place.range())))
                .orElse("");
    }

    private Optional<SheetData> sheetOf(SheetRange place) {
        return book.sheets().stream()
                .filter(sheet -> sheet.id() == place.sheetId())
                .findFirst();
    }

    private Optional<ColumnRuns> runsOf(SheetRange place) {
        return sheetOf(place)
                .map(sheet -> runs.compute(
                        sheet.id(),
                        (id, known) -> known != null && known.isOf(sheet.contents())
                                ? known
                                : new ColumnRuns(sheet.contents())));
    }

    @Override
    public String format(NodeView node, String value) {
        return placeOf(node)
                .filter(place -> place.range().isCell() && NUMBER.matcher(value).matches())
                .flatMap(place ->
                        sheetOf(place).map(sheet -> sheet.format(place.range().first())))
                .filter(format -> !format.equals(NumberFormat.GENERAL))
                .flatMap(format -> write(node, value, format))
                .map(String::strip)
                .orElse(value);
    }

    /** A typed percentage brings its own format, so the present one could round an earlier 4.5% to 5%. */
    private Optional<String> write(NodeView node, String number, NumberFormat format) {
        return format.isPercentage() && node.kind() == NodeView.Kind.VAR
                ? Optional.of(new BigDecimal(number).movePointRight(2).toPlainString() + "%")
                : format.write(new Value.Numeric(Double.parseDouble(number)), book.from1904());
    }

    @Override
    public boolean showsOrigins() {
        return false;
    }

    @Override
    public boolean isEdited(NodeView node) {
        return roleOf(node) == Role.NODE && !workbook.isLive(node);
    }

    @Override
    public boolean counts(NodeView node) {
        return node.kind() == NodeView.Kind.FORMULA && isEdited(node);
    }

    @Override
    public long formulaCount() {
        return Signals.untracked(
                () -> workbook.sheets().stream().mapToLong(Sheet::formulaCount).sum());
    }

    @Override
    public Optional<NodeView> find(String name) {
        return Target.parse(name).flatMap(target -> {
            Sheets named = target.sheets();
            return (named == null ? Optional.of(shown.get()) : workbook.sheet(named.first()))
                    .filter(sheet -> target.range().isCell())
                    .flatMap(sheet -> sheet.node(target.range().first()));
        });
    }
}
