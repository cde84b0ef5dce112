package dev.ripple.inspector;

import dev.ripple.signals.NodeView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.TextField;

/** A field that finds nodes by a part of their names. Enter goes to the next, an exact match first. */
final class SearchField extends TextField {
    private final Supplier<DrawnEdges> edges;
    private final Consumer<NodeView> onFound;
    private int turn;

    SearchField(Supplier<DrawnEdges> edges, Consumer<NodeView> onFound) {
        this.edges = edges;
        this.onFound = onFound;
        setId("search");
        setPromptText("Find a node");
        textProperty().addListener((text, old, now) -> {
            turn = 0;
            pseudoClassStateChanged(PseudoClass.getPseudoClass("danger"), false);
        });
        setOnAction(event -> findNext());
    }

    boolean matches(Object id) {
        String name = id instanceof Cluster cluster
                ? cluster.heading() + " " + cluster.name()
                : id instanceof NodeView node ? Wording.name(edges.get().subject(), node) : "";
        return !getText().isBlank()
                && name.toLowerCase(Locale.ROOT).contains(getText().strip().toLowerCase(Locale.ROOT));
    }

    private void findNext() {
        String wanted = getText().strip();
        List<NodeView> found = Stream.concat(
                        edges.get().subject().find(wanted).stream(),
                        explore().stream().filter(this::matches))
                .distinct()
                .sorted(Comparator.comparing(
                        node -> !edges.get().subject().nameOf(node).equalsIgnoreCase(wanted)))
                .toList();
        pseudoClassStateChanged(PseudoClass.getPseudoClass("danger"), found.isEmpty());
        if (!found.isEmpty()) {
            onFound.accept(found.get(turn++ % found.size()));
        }
    }

    /** Returns the nodes that are nearest to the subject's roots. */
    private List<NodeView> explore() {
        DrawnEdges drawn = edges.get();
        List<NodeView> found = new ArrayList<>(drawn.subject().roots());
        Set<NodeView> seen = new HashSet<>(found);
        for (int next = 0; next < found.size() && found.size() < Connected.MOST_EXPLORED; next++) {
            Stream.of(drawn.inputs(found.get(next)), drawn.readers(found.get(next)))
                    .flatMap(neighbours -> neighbours.nodes().stream())
                    .filter(seen::add)
                    .forEach(found::add);
        }
        return found;
    }
}
