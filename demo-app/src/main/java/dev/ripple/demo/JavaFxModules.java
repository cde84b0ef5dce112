package dev.ripple.demo;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Set;

/**
 * Loads JavaFX from the folder {@code javafx} beside the demo's jar. JavaFX supports only being loaded as modules, and
 * {@code java -jar} has no module path, so the demo starts again in a class loader on top of a module layer.
 */
final class JavaFxModules {
    private static final String CONTROLS = "javafx.controls";
    private static final Set<String> MODULES = Set.of(CONTROLS, "javafx.fxml");

    private JavaFxModules() {}

    static boolean areLoaded() {
        return JavaFxModules.class.getClassLoader().getResource("javafx/scene/control/Control.class") != null;
    }

    /** Runs the main method of a fresh copy of {@code main} that sees JavaFX, and returns an exit code. */
    static int restart(Class<?> main, String[] arguments)
            throws IOException, URISyntaxException, ReflectiveOperationException {
        URL jar = main.getProtectionDomain().getCodeSource().getLocation();
        Path folder = Path.of(jar.toURI()).resolveSibling("javafx");
        var finder = ModuleFinder.of(folder);
        if (MODULES.stream().anyMatch(module -> finder.find(module).isEmpty())) {
            System.err.println("JavaFX is not in " + folder + ". Keep that folder beside the jar, or use: calc FILE");
            return 1;
        }
        ModuleLayer boot = ModuleLayer.boot();
        ModuleLayer layer = boot.defineModulesWithOneLoader(
                boot.configuration().resolve(finder, ModuleFinder.of(), MODULES), ClassLoader.getPlatformClassLoader());
        try (var loader = new URLClassLoader(new URL[] {jar}, layer.findLoader(CONTROLS))) {
            // JavaFX finds skins by this loader, and its thread inherits it.
            Thread.currentThread().setContextClassLoader(loader);
            loader.loadClass(main.getName()).getMethod("main", String[].class).invoke(null, (Object) arguments);
        }
        return 0;
    }
}
