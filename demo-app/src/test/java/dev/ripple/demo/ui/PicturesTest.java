package dev.ripple.demo.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.scenes.GuidedScene;
import dev.ripple.inspector.Inspector;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.testfx.util.WaitForAsyncUtils;

/** Takes the manual's pictures, and one of each scene in each theme, when a property says where to put them. */
class PicturesTest {
    @RegisterExtension
    final WindowDriver window = new WindowDriver();

    private static Path picture(String name) {
        return Path.of("..").resolve(System.getProperty("pictures")).resolve(name);
    }

    @Test
    @EnabledIfSystemProperty(named = "pictures", matches = ".+")
    void theSheetInTheMiddleOfAWaveAndTheWholeWave() throws Exception {
        editTheSample();
        shoot(picture("ripple.png"));
        window.rewind();
        window.stepUntil("Rate (B3) was written");
        List<Pictures.Still> stills = new ArrayList<>(List.of(new Pictures.Still(snapshot(), 120)));
        do {
            window.stepUntil("");
            boolean last = window.label("caption").startsWith("All interest (B6) was recomputed");
            stills.add(new Pictures.Still(snapshot(), last ? 250 : 25));
            assertThat(stills).hasSizeLessThan(60);
        } while (stills.get(stills.size() - 1).hundredths() < 250);
        Pictures.animate(stills, picture("wave.gif"));
    }

    @Test
    @EnabledIfSystemProperty(named = "pictures", matches = ".+")
    void theInspectorBesideAnApplication() throws Exception {
        var form = WaitForAsyncUtils.asyncFx(OrderForm::new).get();
        window.open(stage -> {
            Application.setUserAgentStylesheet(Application.STYLESHEET_MODENA);
            stage.setScene(new Scene(form, 240, 300));
            stage.show();
        });
        Stage inspector =
                WaitForAsyncUtils.asyncFx(() -> Inspector.show(form.getScene())).get();
        window.interact(() -> inspector.setX(260)).interact(() -> form.query.set("ap"));
        window.await(() -> inspector.getScene().lookup("#caption") instanceof Label caption
                && caption.getText().equals("Label#total.text ran"));
        window.clickOn("#pick").clickOn("#total");
        window.await(() -> window.lookup(".box:selected").tryQuery().isPresent());
        Pictures.save(
                WaitForAsyncUtils.asyncFx(() -> new HBox(
                                        20,
                                        new ImageView(form.getScene().snapshot(null)),
                                        new ImageView(inspector.getScene().snapshot(null)))
                                .snapshot(null, null))
                        .get(),
                picture("inspector.png"));
    }

    @Test
    @EnabledIfSystemProperty(named = "scenes", matches = ".+")
    void eachSceneInEachTheme() throws Exception {
        Path folder = Path.of("..").resolve(System.getProperty("scenes"));
        editTheSample();
        shootBothThemes(folder, "sheet");
        for (GuidedScene scene : GuidedScene.values()) {
            window.playScene(scene);
            window.skipToEnd();
            if (scene == GuidedScene.STACK) {
                window.rewind();
                window.stepUntil("year 1 started");
            }
            shootBothThemes(folder, scene.name().toLowerCase(Locale.ROOT));
        }
    }

    private void editTheSample() throws Exception {
        window.show(null);
        window.await(() -> window.find("#node-B5") != null);
        window.write("6%").type(KeyCode.ENTER);
        window.click("B6").moveTo("#address");
        window.await(() -> window.find("#node-B6") != null);
        window.rewind();
        window.stepUntil("Rate (B3) was written");
        window.stepUntil("Repaid (D18)");
    }

    private void shootBothThemes(Path folder, String name) throws Exception {
        shoot(folder.resolve(name + "-light.png"));
        window.clickOn("Dark");
        shoot(folder.resolve(name + "-dark.png"));
        window.clickOn("Light");
    }

    private void shoot(Path file) throws Exception {
        Pictures.save(snapshot(), file);
    }

    private Image snapshot() throws Exception {
        window.await(() -> window.lookup(".link").queryAll().stream()
                .allMatch(link -> link.getParent().getOpacity() == 1));
        Image image = WaitForAsyncUtils.asyncFx(() -> window.stage().getScene().snapshot(null))
                .get();
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(1280.0, 800.0);
        return image;
    }
}
