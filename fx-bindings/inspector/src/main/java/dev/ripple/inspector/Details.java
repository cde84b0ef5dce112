package dev.ripple.inspector;

import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.Neighbours;
import dev.ripple.signals.inspect.Nodes;
import dev.ripple.signals.inspect.Trace;
import dev.ripple.signals.inspect.TracedNode;
import dev.ripple.signals.inspect.Values;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** All that is known of the selected node now: its value, origin, inputs, readers and runs, and why it last ran. */
final class Details extends HBox {
    private static final int MOST_LINKED = 6;

    private final Label title = Widgets.label("node-title");
    private final Label facts = Widgets.label("node-facts");
    private final Label why = Widgets.label("why");
    private final Label origin = Widgets.label("node-origin");
    private final VarEditor editor = new VarEditor();
    private final Links inputs = new Links("inputs", "Inputs");
    private final Links readers = new Links("readers", "Readers");
    private final Consumer<NodeView> onPicked;

    Details(Consumer<NodeView> onPicked) {
        this.onPicked = onPicked;
        getStyleClass().add("details");
        why.setWrapText(true);
        getChildren().addAll(column(220, title, editor, facts, origin, inputs, readers), column(320, why));
    }

    private static Node column(double width, Node... rows) {
        var column = new ScrollPane(new VBox(3, rows));
        column.setFitToWidth(true);
        column.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        column.setPrefWidth(width);
        setHgrow(column, Priority.ALWAYS);
        return column;
    }

    void show(@Nullable NodeView node, DrawnEdges edges, Trace trace) {
        Subject subject = edges.subject();
        editor.edit(node);
        origin.setText(
                node == null || !subject.showsOrigins()
                        ? ""
                        : Nodes.origin(node).orElse("run with -Dripple.sites=true to see its line"));
        origin.setManaged(!origin.getText().isEmpty());
        List.of(facts, inputs, readers).forEach(part -> part.setVisible(node != null));
        if (node == null) {
            title.setText("Select a node.");
            why.setText("This will say why it last ran.");
            return;
        }
        String value = Wording.oneLine(subject.format(node, Values.describe(node)));
        title.setText(Wording.name(subject, node) + (value.isEmpty() ? "" : " = " + value));
        long runs = trace.find(node).map(TracedNode::runs).orElse(0L);
        facts.setText(String.format(
                        Locale.ROOT,
                        "%s, %s, %,d %s traced",
                        node.kind(),
                        node.state(),
                        runs,
                        runs == 1 ? "run" : "runs")
                .toLowerCase(Locale.ROOT));
        why.setText(trace.whyAmong(node, edges::standsAlone, step -> Wording.sentence(subject, step)));
        inputs.show(edges.inputs(node), subject);
        readers.show(edges.readers(node), subject);
    }

    private final class Links extends FlowPane {
        private final Label heading;
        private final Label rest = new Label();
        private List<NodeView> linked = List.of();

        Links(String id, String text) {
            setId(id);
            setHgap(7);
            heading = new Label(text);
            heading.getStyleClass().add("heading");
            getChildren().addAll(heading, rest);
        }

        void show(Neighbours found, Subject subject) {
            List<NodeView> first = found.nodes().stream().limit(MOST_LINKED).toList();
            String more = "and " + Wording.count(found.count() - first.size(), found.whole())
                    + (found.whole() ? " more" : "");
            rest.setText(found.count() > first.size() ? more : first.isEmpty() ? "none" : "");
            // Links that were made anew with each change could not be clicked during a stream of them.
            if (!first.equals(linked)) {
                linked = first;
                getChildren().setAll(heading);
                for (NodeView node : first) {
                    var link = new Hyperlink(subject.nameOf(node));
                    link.setOnAction(event -> onPicked.accept(node));
                    getChildren().add(link);
                }
                getChildren().add(rest);
            }
        }
    }
}
