package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.Target;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.demo.ui.state.ViewState;
import dev.ripple.inspector.Subject;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.Signals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/**
 * A workbook as the visualiser sees it: its cells, each range as one node, and the clock and the mouse. The signals of
 * the window that shows them are left out.
 */
final class SheetSubject implements Subject {
    /** The window itself reads a cell only a few times, so one of this many readers is a formula if any is. */
    private static final int MOST_READERS = 64;

    private final ViewState viewState;
    private final Workbook workbook;
    /** The places are read from the nodes' names, which is too slow for each step of a wave. */
    private final Map<NodeView, Role> roles = new WeakHashMap<>();

    SheetSubject(ViewState viewState) {
        this.viewState = viewState;
        workbook = viewState.workbook();
    }

    /** Returns the active cell's node, unless it has none or is a constant that no observed formula depends on. */
    Optional<NodeView> activeNode() {
        return viewState
                .sheet()
                .node(viewState.active())
                .filter(node -> node.kind() == NodeView.Kind.FORMULA
                        || node.readers(MOST_READERS).stream().anyMatch(this::isInside));
    }

    private boolean isInside(NodeView node) {
        return roleOf(node) != Role.OUTSIDE;
    }

    @Override
    public List<NodeView> roots() {
        List<NodeView> formulas = new ArrayList<>();
        Signals.runUntracked(() -> {
            Sheet sheet = viewState.sheet();
            for (int row : viewState.rows().inView()) {
                viewState
                        .columns()
                        .inView()
                        .forEach(column -> sheet.node(new Address(row, column))
                                .filter(node -> node.kind() == NodeView.Kind.FORMULA)
                                .ifPresent(formulas::add));
            }
        });
        return formulas;
    }

    @Override
    public Role roleOf(NodeView node) {
        return node.kind() == NodeView.Kind.EFFECT ? Role.OUTSIDE : roles.computeIfAbsent(node, this::findRole);
    }

    private Role findRole(NodeView node) {
        return workbook.placeOf(node)
                .map(place -> !place.range().isCell()
                        ? Role.GROUP
                        : node.kind() == NodeView.Kind.COMPUTED ? Role.PART : Role.NODE)
                .orElseGet(() -> workbook.isLive(node) ? Role.NODE : Role.OUTSIDE);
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
            return (named == null ? Optional.of(viewState.sheet()) : workbook.sheet(named.first()))
                    .filter(sheet -> target.range().isCell())
                    .flatMap(sheet -> sheet.node(target.range().first()));
        });
    }
}
