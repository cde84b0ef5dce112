package dev.ripple.demo.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Styles;
import dev.ripple.fx.Fx;
import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.Effect;
import javafx.application.Application;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;

/** Light or dark. JavaFX has one look for all windows, so those that are open together share one theme. */
public final class Theme {
    private final BooleanVar dark = BooleanVar.of(false).named("dark");

    /** Makes a theme that starts light. */
    public Theme() {}

    /** Returns a button that switches the theme, and applies the theme until the running scope closes. */
    public Button toggle() {
        Effect.of(() -> Application.setUserAgentStylesheet(
                (dark.get() ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet()));
        var button = new Button();
        Fx.bind(button.textProperty(), () -> dark.get() ? "Light" : "Dark");
        button.setOnAction(event -> dark.toggle());
        button.getStyleClass().add(Styles.FLAT);
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }
}
