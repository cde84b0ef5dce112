package dev.ripple.inspector;

import dev.ripple.signals.NodeView;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A list of nodes, each with a line about it. Choosing a row picks its node. */
final class NodeList extends ListView<NodeList.Row> {
    private boolean updating;

    record Row(NodeView node, String name, String note) {}

    NodeList(String id, String whenEmpty, Consumer<NodeView> onPicked) {
        setId(id);
        getStyleClass().add("node-list");
        var placeholder = new Label(whenEmpty);
        placeholder.setWrapText(true);
        setPlaceholder(placeholder);
        setCellFactory(list -> new RowCell());
        getSelectionModel().selectedItemProperty().addListener((item, old, row) -> {
            if (row != null && !updating) {
                onPicked.accept(row.node);
            }
        });
    }

    /** Shows these rows, and selects that of a node. */
    void show(List<Row> rows, @Nullable NodeView selected) {
        updating = true;
        if (!getItems().equals(rows)) {
            getItems().setAll(rows);
        }
        getSelectionModel().select(rows.stream().map(Row::node).toList().indexOf(selected));
        updating = false;
    }

    private static final class RowCell extends ListCell<Row> {
        private final Label name = new Label();
        private final Label note = new Label();
        private final VBox lines = new VBox(name, note);

        RowCell() {
            name.getStyleClass().add("row-name");
            note.getStyleClass().add("row-note");
            setPrefWidth(0); // A long name is cut short, and brings no scroll bar.
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null ? null : lines);
            name.setText(row == null ? "" : row.name);
            note.setText(row == null ? "" : row.note);
        }
    }
}
