package dev.ripple.inspector;

import dev.ripple.signals.NodeView;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.TextField;

/** A field that finds nodes by a part of their names. Enter goes to the next, an exact match first. */
final class SearchField extends TextField {
    private final Supplier<Subject> subject;
    private final Consumer<NodeView> onFound;
    private final DrawnEdges edges;
    private int turn;

    SearchField(Supplier<Subject> subject, DrawnEdges edges, Consumer<NodeView> onFound) {
        this.edges = edges;
        this.subject = subject;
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
        return id instanceof NodeView node
                && !getText().isBlank()
                && node.name()
                        .toLowerCase(Locale.ROOT)
                        .contains(getText().strip().toLowerCase(Locale.ROOT));
    }

    private void findNext() {
        Subject within = subject.get();
        String wanted = getText().strip();
        List<NodeView> found = Stream.concat(
                        within.find(wanted).stream(),
                        Picture.explore(edges, within.roots(), Connected.MOST_EXPLORED).stream()
                                .filter(this::matches))
                .distinct()
                .sorted(Comparator.comparing(node -> !node.name().equalsIgnoreCase(wanted)))
                .toList();
        pseudoClassStateChanged(PseudoClass.getPseudoClass("danger"), found.isEmpty());
        if (!found.isEmpty()) {
            onFound.accept(found.get(turn++ % found.size()));
        }
    }
}
