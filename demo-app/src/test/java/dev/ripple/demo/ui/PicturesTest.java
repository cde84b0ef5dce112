package dev.ripple.demo.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.scenes.GuidedScene;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.testfx.util.WaitForAsyncUtils;

/** Takes the README's picture, and one of each scene in each theme, when a property says where to put them. */
class PicturesTest {
    @RegisterExtension
    final WindowDriver window = new WindowDriver();

    @Test
    @EnabledIfSystemProperty(named = "picture", matches = ".+")
    void theSheetInTheMiddleOfAWave() throws Exception {
        editTheSample();
        shoot(Path.of("..").resolve(System.getProperty("picture")));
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
        window.stepUntil("B6 started");
    }

    private void shootBothThemes(Path folder, String name) throws Exception {
        shoot(folder.resolve(name + "-light.png"));
        window.clickOn("Dark");
        shoot(folder.resolve(name + "-dark.png"));
        window.clickOn("Light");
    }

    private void shoot(Path file) throws Exception {
        window.await(() -> window.lookup(".link").queryAll().stream()
                .allMatch(link -> link.getParent().getOpacity() == 1));
        Image image = WaitForAsyncUtils.asyncFx(() -> window.stage().getScene().snapshot(null))
                .get();
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(1280.0, 800.0);
        Pictures.save(image, file);
    }
}
