package dev.ripple.signals.async;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Var;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.testing.InVirtualTime;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/commands.md. */
class CommandsGuideTest extends InVirtualTime {
    private final ListVar<String> names = ListVar.of(List.of("oak", "elm"));

    private record Transfer(CompletableFuture<String> ended) {
        void abort() {
            ended.cancel(false);
        }
    }

    private static Transfer startTransfer(DoubleConsumer progress) {
        progress.accept(0.5);
        return new Transfer(new CompletableFuture<>());
    }

    @Test
    void deleting() {
        var selected = Var.of(Optional.<String>empty());
        Command delete = Command.of(() -> selected.get().ifPresent(names::removeItem))
                .enabledWhen(() -> selected.get().isPresent());
        assertThat(delete.enabled().get()).isFalse();

        selected.set(Optional.of("oak"));
        delete.run();

        assertThat(names.get()).containsExactly("elm");
    }

    @Test
    void saving(@TempDir Path folder) {
        Path file = folder.resolve("names.txt");
        var status = Var.of("");
        Command save = Command.prepared(Loader.daemonThreads(), () -> {
            List<String> snapshot = names.get();
            return run -> {
                Files.write(file, snapshot);
                run.onSuccess(() -> status.set("Saved " + snapshot.size() + " names"));
            };
        });
        Command stop = Command.of(save::cancel).enabledWhen(save.running());

        save.run();
        names.add("ash");
        assertThat(stop.enabled().get()).isTrue();
        time.await(() -> !save.running().get());

        assertThat(status.get()).isEqualTo("Saved 2 names");
        assertThat(file).hasContent("oak\nelm");
    }

    @Test
    void uploading() {
        Command upload = Command.cancellable(run -> {
            Transfer transfer = startTransfer(run::progress);
            run.onCancel(transfer::abort);
            return transfer.ended();
        });

        upload.run();
        pass(0);
        assertThat(upload.progress().get()).isEqualTo(0.5);
        upload.cancel();
        pass(0);

        assertThat(upload.enabled().get()).isTrue();
    }
}
