package dev.ripple.bench;

import com.sun.management.ThreadMXBean;
import dev.ripple.demo.gallery.tracker.TrackerView;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.stage.Stage;

/**
 * Times each keystroke in the tracker's search field, at 50,000 rows under its feed: the change, the layout, and drawing
 * the whole window into an image. It needs a display. The argument is the number of rounds, of which the later half count.
 */
public final class TrackerBenchmark {
    /** The last changes nothing, and so shows what drawing alone takes. */
    private static final List<String> TEXTS = List.of("l", "lo", "log", "logi", "log", "lo", "l", "", "");

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private record Keystroke(long changeNanos, long layoutNanos, long totalNanos, long bytes) {}

    private TrackerBenchmark() {}

    /** Prints the median of each keystroke. */
    public static void main(String[] args) throws InterruptedException {
        int rounds = args.length == 0 ? 30 : Integer.parseInt(args[0]);
        Platform.startup(() -> {});
        try {
            Scene scene = CompletableFuture.supplyAsync(TrackerBenchmark::show, Platform::runLater)
                    .join();
            List<List<Keystroke>> results = TEXTS.stream()
                    .<List<Keystroke>>map(text -> new ArrayList<>())
                    .toList();
            for (int round = 0; round < rounds; round++) {
                for (int i = 0; i < TEXTS.size(); i++) {
                    String text = TEXTS.get(i);
                    Thread.sleep(100);
                    results.get(i)
                            .add(CompletableFuture.supplyAsync(() -> type(scene, text), Platform::runLater)
                                    .join());
                }
            }
            System.out.println("text    change ms  laid out ms  drawn ms  MB allocated");
            for (int i = 0; i < TEXTS.size(); i++) {
                List<Keystroke> warm = results.get(i).subList(rounds / 2, rounds);
                warm.sort(Comparator.comparingLong(Keystroke::totalNanos));
                Keystroke median = warm.get(warm.size() / 2);
                System.out.printf(
                        "%-6s %10.1f %12.1f %9.1f %13.1f%n",
                        "'" + TEXTS.get(i) + "'",
                        median.changeNanos / 1e6,
                        median.layoutNanos / 1e6,
                        median.totalNanos / 1e6,
                        median.bytes / 1e6);
            }
        } finally {
            Platform.exit();
        }
    }

    private static Scene show() {
        var stage = new Stage();
        stage.setScene(new Scene((Parent) TrackerView.load(), 1000, 600));
        stage.show();
        return stage.getScene();
    }

    private static Keystroke type(Scene scene, String text) {
        var field = (TextField) scene.lookup("#query");
        long bytes = THREADS.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        field.setText(text);
        long changed = System.nanoTime();
        bytes = THREADS.getCurrentThreadAllocatedBytes() - bytes;
        scene.getRoot().applyCss();
        scene.getRoot().layout();
        long laidOut = System.nanoTime();
        scene.snapshot(null);
        return new Keystroke(changed - start, laidOut - start, System.nanoTime() - start, bytes);
    }
}
