package dev.ripple.demo.ui;

import dev.ripple.demo.ui.state.ClipboardActions;
import java.util.Map;
import java.util.Objects;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** The clipboard that all programs share. */
final class SystemClipboard implements ClipboardActions.Board {
    private static final DataFormat TOKEN = new DataFormat("application/x-ripple-cells");

    @Override
    public void put(String text, String token) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text, TOKEN, token));
    }

    @Override
    public boolean holds(String token) {
        return token.equals(Clipboard.getSystemClipboard().getContent(TOKEN));
    }

    @Override
    public String text() {
        return Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    }
}
