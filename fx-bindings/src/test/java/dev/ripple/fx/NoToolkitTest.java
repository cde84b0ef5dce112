package dev.ripple.fx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.fx.forms.Form;
import dev.ripple.fx.forms.Format;
import dev.ripple.signals.Scheduler;
import dev.ripple.signals.Var;
import java.io.IOException;
import java.nio.file.Path;
import javafx.beans.property.SimpleStringProperty;
import org.junit.jupiter.api.Test;

/** Needs a JVM of its own, since other tests start the toolkit in this one. */
class NoToolkitTest {
    @Test
    void bindingsFormsAndTheSearchForASchedulerLoadNoToolkit() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process child = new ProcessBuilder(
                        java, "-verbose:class", "-cp", System.getProperty("java.class.path"), Program.class.getName())
                .redirectErrorStream(true)
                .start();
        var output =
                new String(child.getInputStream().readAllBytes(), UTF_8).lines().toList();
        assertThat(output).contains("typed true").anyMatch(line -> line.contains("FxSchedulerProvider"));
        assertThat(output).noneMatch(line -> line.contains("com.sun.javafx.tk.") || line.contains("com.sun.glass."));
    }

    public static final class Program {
        private Program() {}

        public static void main(String[] args) {
            var model = Var.of("");
            var form = new Form();
            var input = new SimpleStringProperty();
            var output = new SimpleStringProperty();
            var exported = new SimpleStringProperty();
            Fx.bindBidirectional(input, form.field(model, Format.text()).text());
            exported.bind(Fx.observable(model));
            Fx.bind(output, Fx.signal(exported));
            input.set("typed");
            form.commit();
            System.out.println(output.get() + " " + Scheduler.find().isEmpty());
        }
    }
}
