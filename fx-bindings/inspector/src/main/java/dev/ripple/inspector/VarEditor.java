package dev.ripple.inspector;

import dev.ripple.signals.NodeView;
import dev.ripple.signals.inspect.Nodes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A field that sets the selected Var on Enter, if that holds text, a number, a boolean, a date or an enum constant. */
final class VarEditor extends VBox {
    private static final Map<Class<?>, Parser> PARSERS = Map.of(
            String.class, new Parser("text", text -> text),
            Integer.class, new Parser("a whole number that fits an int", text -> Integer.valueOf(text.strip())),
            Long.class, new Parser("a whole number that fits a long", text -> Long.valueOf(text.strip())),
            BigInteger.class, new Parser("a whole number", text -> new BigInteger(text.strip())),
            Double.class, new Parser("a number such as 2.5", Double::valueOf),
            Float.class, new Parser("a number such as 2.5", Float::valueOf),
            BigDecimal.class, new Parser("a number such as 2.5", text -> new BigDecimal(text.strip())),
            LocalDate.class, new Parser("a date such as 2030-12-31", text -> LocalDate.parse(text.strip())),
            Boolean.class, oneOf(List.of(true, false)));

    private final TextField field = new TextField();
    private final Label problem = Widgets.label("set-problem");
    private @Nullable NodeView edited;
    private String shown = "";

    private record Parser(String expected, Function<String, Object> parse) {}

    VarEditor() {
        field.setId("set-value");
        field.setAccessibleText("New value");
        field.setOnAction(event -> commit());
        problem.setWrapText(true);
        problem.managedProperty().bind(problem.textProperty().isNotEmpty());
        managedProperty().bind(visibleProperty());
        setVisible(false);
        getChildren().addAll(field, problem);
    }

    /** Offers to set a node, or hides for null and for a node that cannot be set. Typed text stays. */
    void edit(@Nullable NodeView node) {
        Object value = node == null || node.kind() != NodeView.Kind.VAR ? null : node.lastValue();
        setVisible(parserFor(value).isPresent());
        if (!Objects.equals(node, edited) || field.getText().equals(shown)) {
            shown = !isVisible() ? "" : value instanceof Enum<?> constant ? constant.name() : String.valueOf(value);
            problem.setText("");
            if (!field.getText().equals(shown)) {
                field.setText(shown);
            }
            shown = field.getText(); // The field drops line breaks.
        }
        edited = node;
    }

    private void commit() {
        NodeView node = edited;
        Parser parser = parserFor(node == null ? null : node.lastValue()).orElse(null);
        if (node == null || parser == null || field.getText().equals(shown)) {
            return;
        }
        Object value;
        try {
            value = parser.parse.apply(field.getText());
        } catch (RuntimeException malformed) {
            problem.setText("Type " + parser.expected + ".");
            return;
        }
        problem.setText("");
        shown = field.getText();
        Nodes.set(node, value);
    }

    private static Optional<Parser> parserFor(@Nullable Object value) {
        if (value instanceof Enum<?> constant) {
            return Optional.of(oneOf(Arrays.asList(constant.getDeclaringClass().getEnumConstants())));
        }
        return Optional.ofNullable(value).map(present -> PARSERS.get(present.getClass()));
    }

    private static Parser oneOf(List<?> choices) {
        List<String> names = choices.stream()
                .map(choice -> choice instanceof Enum<?> constant ? constant.name() : choice.toString())
                .toList();
        return new Parser("one of " + String.join(", ", names), text -> choices.get(names.indexOf(text.strip())));
    }
}
