package dev.ripple.signals.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Var;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ripple cannot look into a record that a module keeps to itself, but it still has parts. */
class HiddenRecordTest {
    /** Returns a method that makes such a record from a name and a count. */
    private static Method compileFactory(Path folder) throws IOException, ReflectiveOperationException {
        Path descriptor = Files.writeString(folder.resolve("module-info.java"), "module shop { exports shop; }");
        Path source = Files.writeString(folder.resolve("Tools.java"), """
                package shop;
                public class Tools {
                    record Tool(String name, int count) {}
                    public static Object of(String name, int count) { return new Tool(name, count); }
                }""");
        Path classes = folder.resolve("classes");
        ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
        assertThat(javac.run(
                        System.out,
                        System.err,
                        "-proc:none",
                        "-d",
                        classes.toString(),
                        descriptor.toString(),
                        source.toString()))
                .isZero();

        ModuleLayer boot = ModuleLayer.boot();
        var resolved = boot.configuration().resolve(ModuleFinder.of(classes), ModuleFinder.of(), Set.of("shop"));
        return boot.defineModulesWithOneLoader(resolved, ClassLoader.getPlatformClassLoader())
                .findLoader("shop")
                .loadClass("shop.Tools")
                .getMethod("of", String.class, int.class);
    }

    @Test
    void anEditThatAFeedHasCopiedStaysUnsavedAfterUndo(@TempDir Path folder) throws Exception {
        Method toolOf = compileFactory(folder);
        Object recounted = toolOf.invoke(null, "hatchet", 50);
        var tool = Var.of(toolOf.invoke(null, "axe", 3));
        var history = History.of(tool);

        tool.set(toolOf.invoke(null, "hatchet", 3));
        History.ignoring(() -> tool.set(recounted));
        history.undo();

        assertThat(tool.get()).isSameAs(recounted);
        assertThat(history.dirty().get()).isTrue();
    }
}
