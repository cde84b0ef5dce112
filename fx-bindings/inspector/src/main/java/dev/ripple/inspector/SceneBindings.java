package dev.ripple.inspector;

import dev.ripple.fx.Fx;
import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.Neighbours;
import dev.ripple.signals.inspect.Nodes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyProperty;
import javafx.collections.ObservableList;
import javafx.css.Styleable;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.SubScene;
import javafx.scene.chart.Chart;
import javafx.scene.chart.PieChart;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Cell;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * The bindings of one scene at one moment, each with its control. A binding that belongs to no scene, such as one of a
 * model's property, is included too.
 */
final class SceneBindings {
    private static final int MOST_FOLLOWED = 2_000;

    private final Scene scene;
    /** The scene's nodes in reading order, and the lists that they show. */
    private final IdentityHashMap<Object, Place> places = new IdentityHashMap<>();

    private final Map<NodeView, Node> controls = new HashMap<>();
    private final Map<NodeView, String> listNames = new HashMap<>();
    private final List<NodeView> bindings = new ArrayList<>();

    private record Place(Node control, int order, boolean inCell) {}

    SceneBindings(Scene scene) {
        this.scene = scene;
        visit(scene.getRoot(), false);
        Fx.bindings().forEach(this::add);
        bindings.sort(Comparator.comparingInt(
                binding -> controlOf(binding).map(places::get).map(Place::order).orElse(Integer.MAX_VALUE)));
    }

    private void visit(Node node, boolean inCell) {
        var place = new Place(node, places.size(), inCell || node instanceof Cell);
        places.put(node, place);
        listsShownBy(node).filter(Objects::nonNull).forEach(list -> places.putIfAbsent(list, place));
        childrenOf(node).forEach(child -> visit(child, place.inCell));
    }

    static List<Node> childrenOf(Node node) {
        if (node instanceof SubScene inner) {
            return List.of(inner.getRoot());
        }
        return node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
    }

    /** An exported list does not know the control that it was given to. */
    private static Stream<?> listsShownBy(Node node) {
        if (node instanceof ListView<?> list) {
            return Stream.of(list.getItems());
        } else if (node instanceof TableView<?> table) {
            return Stream.of(table.getItems());
        } else if (node instanceof ComboBox<?> box) {
            return Stream.of(box.getItems());
        } else if (node instanceof ChoiceBox<?> box) {
            return Stream.of(box.getItems());
        } else if (node instanceof PieChart chart) {
            return Stream.of(chart.getData());
        } else if (node instanceof XYChart<?, ?> chart && chart.getData() != null) {
            return Stream.concat(
                    Stream.of(chart.getData()), chart.getData().stream().map(XYChart.Series::getData));
        }
        return Stream.empty();
    }

    private void add(NodeView binding, Object target) {
        Object owner = places.containsKey(target) ? target : ownerOf(target);
        Place place = places.get(owner);
        if (place != null) {
            controls.put(binding, place.control);
        }
        if (place != null && target instanceof ObservableList && !(target instanceof ReadOnlyProperty)) {
            String id = place.control.getId() == null ? "" : "#" + place.control.getId();
            listNames.put(
                    binding,
                    place.control.getClass().getSimpleName()
                            + id
                            + (place.control instanceof Chart ? ".data" : ".items"));
        }
        boolean ofAnyView = owner instanceof Node
                || owner instanceof Scene
                || owner instanceof Window
                || owner instanceof ObservableList;
        boolean ofThisScene =
                place != null || scene.equals(owner) || (owner != null && owner.equals(scene.getWindow()));
        if ((ofThisScene || !ofAnyView) && !Nodes.isInner(binding)) {
            bindings.add(binding);
        }
    }

    /** A tab, a column or a menu item counts as part of the node that shows it. */
    private static @Nullable Object ownerOf(Object target) {
        Object owner = target instanceof ReadOnlyProperty<?> property ? property.getBean() : target;
        while (owner instanceof Styleable part && !(owner instanceof Node || owner instanceof Window)) {
            owner = part.getStyleableParent();
        }
        return owner instanceof Styleable popup && owner instanceof Window ? popup.getStyleableParent() : owner;
    }

    /** Returns the bindings in reading order, without those of a list's or a table's cells, which come and go. */
    List<NodeView> outsideCells() {
        return bindings.stream()
                .filter(binding -> controlOf(binding)
                        .map(places::get)
                        .filter(Place::inCell)
                        .isEmpty())
                .toList();
    }

    /** Calls an exported list by the control that shows it. */
    String nameOf(NodeView node) {
        return listNames.containsKey(node) ? listNames.get(node) : Nodes.name(node);
    }

    Optional<Node> controlOf(NodeView binding) {
        return Optional.ofNullable(controls.get(binding));
    }

    List<NodeView> bindingsOf(Node control) {
        return bindings.stream()
                .filter(binding -> control.equals(controls.get(binding)))
                .toList();
    }

    boolean hasBindings(Node control) {
        return !bindingsOf(control).isEmpty();
    }

    /** Returns the controls that show a node: its own if it is a binding, and those of all bindings downstream. */
    List<Node> controlsFedBy(NodeView node) {
        return Stream.concat(
                        Stream.of(node),
                        Neighbours.readers(node, controls::containsKey, any -> true, MOST_FOLLOWED).nodes().stream())
                .flatMap(binding -> controlOf(binding).stream())
                .distinct()
                .toList();
    }
}
