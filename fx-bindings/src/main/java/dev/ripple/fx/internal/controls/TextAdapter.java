package dev.ripple.fx.internal.controls;

import dev.ripple.fx.internal.LinkedText;
import dev.ripple.fx.internal.Listening;
import java.util.Objects;
import javafx.beans.property.SimpleStringProperty;
import javafx.event.ActionEvent;
import javafx.scene.Scene;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.TextInputControl;

/**
 * For the text of a field or area. While the user types, the model's answer waits for Enter or loss of focus, as {@code
 * setText} moves the caret and clears the undo history.
 */
final class TextAdapter extends ControlAdapter<String> {
    private final TextInputControl editor;

    TextAdapter(TextInputControl editor) {
        super(editor.textProperty());
        this.editor = editor;
    }

    @Override
    public void listen(Runnable showAgain) {
        LinkedText.markLinked(editor);
        Listening.filter(editor, ActionEvent.ACTION, commit -> showAgain.run());
        Listening.whenLost(editor.focusedProperty(), showAgain);
    }

    @Override
    public boolean isBusy() {
        Scene scene = editor.getScene();
        return editor.isFocused() || (scene != null && scene.getFocusOwner() == editor);
    }

    /** Takes the model's text past a formatter's filter, which is for edits. JavaFX does not filter bound text. */
    @Override
    public void show(String text) {
        TextFormatter<?> formatter = editor.getTextFormatter();
        if (formatter == null || formatter.getFilter() == null) {
            super.show(text);
        } else if (!Objects.equals(text, editor.getText())) {
            property.bind(new SimpleStringProperty(text));
            property.unbind();
        }
    }
}
