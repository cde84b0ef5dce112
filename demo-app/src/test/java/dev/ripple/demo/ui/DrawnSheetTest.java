package dev.ripple.demo.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.demo.ui.graph.SheetSubject;
import dev.ripple.inspector.Cluster;
import dev.ripple.inspector.Diagram;
import dev.ripple.inspector.Frame;
import dev.ripple.inspector.VisualizerPane;
import dev.ripple.signals.Effect;
import dev.ripple.signals.NodeView;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the visualiser draws of a sheet, against what the sheet's formulas say and do. */
class DrawnSheetTest {
    private static final Pattern REFERENCE = Pattern.compile("[A-Z]\\d+(:[A-Z]\\d+)?");

    @RegisterExtension
    final WindowDriver window = new WindowDriver();

    private VisualizerPane pane;
    private Workbook workbook;
    private Sheet sheet;

    @BeforeEach
    void showThePane() {
        window.open(stage -> {
            pane = new VisualizerPane();
            stage.setScene(new Scene(new StackPane(pane), 600, 760));
            stage.show();
        });
    }

    private static Stream<Address> cellsOf(Range range) {
        return IntStream.range(0, (int) range.size())
                .mapToObj(index -> range.first().moved(index / range.width(), index % range.width()));
    }

    /** Draws a sheet of texts in ranges, with the cells of {@code inView} observed. */
    private void draw(List<Map.Entry<String, String>> entries, Range inView) throws Exception {
        window.interact(() -> {
            workbook = Workbook.of(WorkbookData.withSheet("Sheet"));
            sheet = workbook.sheets().get(0);
            entries.forEach(entry -> sheet.enter(
                    Range.of(entry.getKey()), Range.of(entry.getKey()).first(), entry.getValue()));
            Effect.of(() -> cellsOf(inView).forEach(sheet::value));
            pane.showSubject(new SheetSubject(workbook, () -> sheet, () -> cellsOf(inView)));
        });
        window.await(() -> !frame().diagram().boxes().isEmpty()
                && window.lookup(".box").queryAll().size()
                        == frame().diagram().boxes().size());
    }

    private Frame frame() {
        return pane.frameProperty().get();
    }

    private static String nameOf(Object box) {
        return box instanceof Cluster cluster ? cluster.name() : ((NodeView) box).name();
    }

    private List<String> links() {
        return frame().diagram().links().stream()
                .map(link -> nameOf(link.from()) + ">" + nameOf(link.to()))
                .toList();
    }

    @Test
    void aConditionalSumAndALookupEachHaveTheirOwnInputs() throws Exception {
        draw(
                List.of(
                        Map.entry("A2", "food"),
                        Map.entry("A3", "rent"),
                        Map.entry("A4", "food"),
                        Map.entry("B2:B4", "5"),
                        Map.entry("D1", "=SUMIF(A2:A4,\"food\",B2:B4)"),
                        Map.entry("D2", "=VLOOKUP(\"rent\",A2:B4,2,0)")),
                Range.of("D1:D2"));
        assertThat(frame().diagram().boxes()).extracting(Diagram.Box::name).doesNotHaveDuplicates();
        assertThat(feeding("D1")).contains("A2", "A3", "A4", "B2", "B4");
        assertThat(feeding("D2")).contains("A2", "A3", "B3").doesNotContain("B2", "B4");
    }

    @Test
    void aSpilledCellLeadsBackToItsArrayFormula() throws Exception {
        draw(
                List.of(Map.entry("A1", "3"), Map.entry("B1", "=SEQUENCE(A1)"), Map.entry("D1", "=B3*2")),
                Range.of("A1:D3"));
        assertThat(feeding("D1")).contains("B3", "A1");
    }

    /** Returns the boxes from which arrows lead to the box that holds a cell, that box among them. */
    private Set<String> feeding(String cell) {
        Set<Object> found = frame().diagram().boxes().stream()
                .filter(box -> box.id() instanceof Cluster
                        ? Range.of(box.name()).contains(Address.of(cell))
                        : box.name().equals(cell))
                .map(Diagram.Box::id)
                .collect(Collectors.toCollection(HashSet::new));
        for (boolean grew = true; grew; ) {
            grew = false;
            for (Diagram.Link link : frame().diagram().links()) {
                grew |= found.contains(link.to()) && found.add(link.from());
            }
        }
        return found.stream().map(DrawnSheetTest::nameOf).collect(Collectors.toSet());
    }

    @Test
    void onRandomSheetsEachArrowIsAReferenceAndEachRealDependencyHasArrows() throws Exception {
        int dependencies = 0;
        for (int seed = 0; seed < 24; seed++) {
            var random = new Random(seed);
            int rows = List.of(3, 5, 14, 40).get(seed % 4);
            draw(randomSheet(random, rows), Range.of("C1:E" + rows));
            List<String> changed = new ArrayList<>();
            window.interact(() -> {
                assertThat(frame().diagram().boxes())
                        .extracting(Diagram.Box::shape)
                        .doesNotContain(Diagram.Shape.FOLD);
                frame().diagram().links().forEach(this::assertIsReal);
                for (Address input : cellsOf(Range.of("A1:B" + rows)).toList()) {
                    for (Address output : changedBy(input, Range.of("C1:E" + rows))) {
                        changed.add(input + ">" + output);
                        assertThat(feeding(output.toString()))
                                .as("%s in %s, which %s changes, among %s", sheet.input(output), output, input, links())
                                .anyMatch(box -> Range.of(box).contains(input));
                    }
                }
                pane.show(List.of());
            });
            dependencies += changed.size();
            window.await(() -> window.find(".box") == null);
        }
        assertThat(dependencies).isGreaterThan(500);
    }

    private static List<Map.Entry<String, String>> randomSheet(Random random, int rows) {
        List<Map.Entry<String, String>> entries = new ArrayList<>();
        cellsOf(Range.of("A1:B" + rows))
                .forEach(cell -> entries.add(Map.entry(cell.toString(), "" + random.nextInt(4))));
        List<String> filled = List.of("=A1*2+B1", "=IF(A1>1,B1,0)", "=B1+$A$2", "=A1");
        entries.add(Map.entry("C1:C" + rows, filled.get(random.nextInt(filled.size()))));
        List<String> shapes = List.of(
                "=SUM(P)",
                "=SUMIF(P,1,Q)",
                "=COUNTIF(P,2)",
                "=VLOOKUP(1,W,2,0)",
                "=INDEX(P,MATCH(2,Q,0))",
                "=MAX(W)",
                "=SUMPRODUCT(P,Q)",
                "=IF(A1>1,SUM(P),B2)",
                "=SUMIFS(P,Q,\">0\")",
                "=MEDIAN(P)");
        for (int row = 1; row <= 3; row++) {
            int top = 1 + random.nextInt(2);
            int bottom = rows - random.nextInt(2) * (rows > 3 ? 1 : 0);
            List<String> columns = List.of("A", "B", "C");
            String p = columns.get(random.nextInt(3));
            String q = columns.get(random.nextInt(3));
            entries.add(Map.entry(
                    "E" + row,
                    shapes.get(random.nextInt(shapes.size()))
                            .replaceAll("\\bP\\b", p + top + ":" + p + bottom)
                            .replaceAll("\\bQ\\b", q + top + ":" + q + bottom)
                            .replaceAll("\\bW\\b", "A" + top + ":B" + bottom)));
        }
        return entries;
    }

    /** A range is fed only by what is within it, and a formula only by what it mentions. */
    private void assertIsReal(Diagram.Link link) {
        Range from = Range.of(nameOf(link.from()));
        Range to = Range.of(nameOf(link.to()));
        boolean toRange = link.to() instanceof NodeView && !to.isCell();
        Stream<Range> allowed = toRange
                ? Stream.of(to)
                : cellsOf(to)
                        .flatMap(cell -> REFERENCE
                                .matcher(sheet.input(cell).replace("$", ""))
                                .results())
                        .map(reference -> Range.of(reference.group()));
        assertThat(allowed)
                .as("%s > %s, which holds %s", from, to, sheet.input(to.first()))
                .anyMatch(range ->
                        link.from() instanceof Cluster ? range.overlap(from).isPresent() : range.contains(from));
    }

    /** Finds out by trying, on a copy. */
    private List<Address> changedBy(Address input, Range outputs) {
        Sheet copy = Workbook.of(workbook.book()).sheets().get(0);
        copy.enter(input, sheet.input(input).equals("1") ? "2" : "1");
        return cellsOf(outputs)
                .filter(output -> !copy.value(output).equals(sheet.value(output)))
                .toList();
    }

    @Test
    void aHugeFilledColumnIsOneBoxWhoseReplayIsShortAndMovesAtEachStep() throws Exception {
        draw(
                List.of(
                        Map.entry("A1", "Rate"),
                        Map.entry("B1", "4.5%"),
                        Map.entry("A2", "Total"),
                        Map.entry("B2", "=SUM(D2:D20001)"),
                        Map.entry("D1", "Fee"),
                        Map.entry("D2:D20001", "=ROW()*$B$1")),
                Range.of("A1:D9"));
        assertThat(links()).containsExactlyInAnyOrder("B1>D2:D20001", "D2:D20001>B2");
        assertThat(window.texts(".box .name")).containsExactlyInAnyOrder("Rate", "Fee", "Total");
        window.clickOn("#pause").interact(() -> sheet.enter(Address.of("B1"), "6%"));
        window.await(() -> window.label("caption").equals("Rate (B1) was written: 4.5% → 6%"));
        List<String> progress = new ArrayList<>();
        do {
            window.stepUntil("");
            progress.addAll(window.texts("#node-D2-D20001 .value"));
        } while (!window.label("caption").startsWith("Total (B2) was recomputed") && progress.size() < 20);
        assertThat(progress).hasSizeLessThan(14).endsWith("100% of 20,000");
        assertThat(progress.stream().distinct()).hasSizeGreaterThan(5);
    }

    @Test
    void aWideGraphFitsItsPane() throws Exception {
        List<Map.Entry<String, String>> entries = new ArrayList<>();
        cellsOf(Range.of("A1:Z1")).forEach(cell -> entries.add(Map.entry(cell.toString(), "=A2+" + cell.column())));
        draw(entries, Range.of("A1:Z1"));
        Bounds room = window.bounds(window.find(".graph")).query();
        window.await(() -> window.lookup(".box").queryAll().stream()
                .allMatch(box -> room.contains(box.localToScreen(box.getLayoutBounds()))));
        assertThat(window.lookup(".box").queryAll()).hasSize(27);
    }
}
