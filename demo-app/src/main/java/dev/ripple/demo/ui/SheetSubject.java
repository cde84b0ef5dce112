package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.files.Entry;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.visualizer.Subject;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signals;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** A sheet as the visualiser sees it: its cells and ranges, without the signals of the window that shows them. */
final class SheetSubject implements Subject {
    private static final Pattern CELL_OR_RANGE = Pattern.compile("[A-Z]{1,3}\\d+(:[A-Z]{1,3}\\d+)?");

    private final Sheet sheet;
    private final Supplier<Range> inView;

    SheetSubject(Sheet sheet, Supplier<Range> inView) {
        this.sheet = sheet;
        this.inView = inView;
    }

    /** Returns the cell that a node is, or is a part of the formula of. */
    static Optional<Address> addressOf(NodeView node) {
        return Address.parse(node.name());
    }

    /** Returns a cell's node, unless it has none or is a constant that no formula in view depends on. */
    Optional<NodeView> linkedNode(Address address) {
        return sheet.node(address)
                .filter(node -> sheet.page().content(address) instanceof Content.Computed
                        || node.readers().stream().anyMatch(this::includes));
    }

    @Override
    public List<NodeView> roots() {
        return Signals.untracked(() -> Entry.in(sheet, inView.get())).stream()
                .filter(entry -> entry.content() instanceof Content.Computed)
                .flatMap(entry -> sheet.node(entry.address()).stream())
                .toList();
    }

    @Override
    public boolean includes(NodeView node) {
        return node.kind() != NodeView.Kind.EFFECT
                && CELL_OR_RANGE.matcher(node.name()).matches();
    }

    @Override
    public String formulaCount() {
        return String.format(Locale.ROOT, "%,d", sheet.formulaCount());
    }

    @Override
    public boolean counts(NodeView node) {
        return node.kind() == NodeView.Kind.FORMULA;
    }

    @Override
    public Optional<NodeView> find(String name) {
        return Address.parse(name).flatMap(sheet::node);
    }
}
