package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Target;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.demo.sheet.value.Value;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Makes the series of charts follow their cells, and renews the copies of values that charts carry for previews. */
final class Charts {
    private final ArchivePatch patch;
    private final ReferenceUpdater moves;
    private final Workbook workbook;

    Charts(ArchivePatch patch, ReferenceUpdater moves, Workbook workbook) {
        this.patch = patch;
        this.moves = moves;
        this.workbook = workbook;
    }

    void update(String sheetPart) throws IOException {
        for (String drawing : patch.targets(sheetPart, "drawing")) {
            patch.editEach(drawing, "chart", this::update);
            patch.editEach(drawing, "chartEx", this::update);
        }
    }

    private void update(Element chart) {
        update(chart, moves.any());
    }

    /** Fills in the copies of values of a chart whose references are up to date. */
    void renew(Element chart) {
        update(chart, false);
    }

    private void update(Element chart, boolean follows) {
        for (Element reference : Elements.all(chart, "*")) {
            if (Set.of("f", "nf", "sqref").contains(reference.getLocalName())) {
                if (follows) {
                    reference.setTextContent(moves.formula(reference.getTextContent(), ReferenceUpdater.NO_SHEET));
                }
                Element source = Elements.parent(reference);
                Elements.child(source, "numCache")
                        .or(() -> Elements.child(source, "strCache"))
                        .ifPresent(cache ->
                                Target.parse(reference.getTextContent()).ifPresent(target -> renew(cache, target)));
            }
        }
    }

    private void renew(Element cache, Target target) {
        Range range = target.range();
        Sheet sheet = Optional.ofNullable(target.sheets())
                .flatMap(named -> workbook.sheet(named.first()))
                .orElse(null);
        // The name of a series may be joined from several cells.
        boolean joined = Elements.parent(Elements.parent(cache)).getLocalName().equals("tx") && !range.isCell();
        if (sheet == null || joined || (range.height() > 1 && range.width() > 1)) {
            return;
        }
        Elements.all(cache, "pt").forEach(Elements::remove);
        Element count = Elements.ensure(cache, "ptCount", "formatCode");
        Elements.set(count, "val", range.size());
        Node after = count.getNextSibling();
        boolean numbers = cache.getLocalName().equals("numCache");
        sheet.filled().forEach(range, (row, column, content) -> {
            var cell = new Address(row, column);
            Value value = Results.current(sheet, cell);
            if (numbers ? value instanceof Value.Numeric : !value.equals(Value.BLANK)) {
                Element point = Elements.append(cache, "pt");
                Elements.set(
                        point,
                        "idx",
                        row - range.first().row() + column - range.first().column());
                Elements.append(point, "v").setTextContent(Escapes.encode(numbers ? value.text() : sheet.text(cell)));
                cache.insertBefore(point, after);
            }
        });
    }
}
