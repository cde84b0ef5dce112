package dev.ripple.fx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.support.WindowTest;
import dev.ripple.signals.Var;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.fxml.FXMLLoader;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.cell.PropertyValueFactory;
import org.junit.jupiter.api.Test;

public class FxmlTest extends WindowTest {
    private final Greeter greeter = new Greeter();

    public static class Greeter {
        private final Var<String> name = Var.of("world");
        private final ReadOnlyStringProperty greeting = Fx.observableString(name.map(who -> "Hello, " + who));

        public ReadOnlyStringProperty greetingProperty() {
            return greeting;
        }

        public String getGreeting() {
            return greeting.get();
        }
    }

    @Test
    void anFxmlExpressionFollowsAnExport() {
        onFx(() -> {
            Label label = load("<?import javafx.scene.control.Label?><Label text='${controller.greeting}'/>");
            assertThat(label.getText()).isEqualTo("Hello, world");
            greeter.name.set("FXML");
            assertThat(label.getText()).isEqualTo("Hello, FXML");
        });
    }

    private Label load(String fxml) {
        var loader = new FXMLLoader();
        loader.setController(greeter);
        try {
            return loader.load(new ByteArrayInputStream(fxml.getBytes(UTF_8)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Test
    void aTableColumnFollowsAnExport() {
        var table = new TableView<Greeter>();
        var column = new TableColumn<Greeter, String>();
        column.setCellValueFactory(new PropertyValueFactory<>("greeting"));
        table.getColumns().add(column);
        table.getItems().add(greeter);
        show(table);
        onFx(() -> greeter.name.set("table"));
        await(() -> robot.from(table).lookup("Hello, table").tryQuery().isPresent());
    }
}
