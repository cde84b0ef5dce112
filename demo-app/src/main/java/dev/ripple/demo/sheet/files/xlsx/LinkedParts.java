package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.PositionMap;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import java.io.IOException;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** Makes the parts that hang on a sheet or on the workbook follow cells and sheets: drawings, controls and pivots. */
final class LinkedParts {
    private final ArchivePatch patch;
    private final ReferenceUpdater moves;

    LinkedParts(ArchivePatch patch, ReferenceUpdater moves) {
        this.patch = patch;
        this.moves = moves;
    }

    void followSheet(SheetPart sheet) throws IOException {
        PositionMap positions = moves.cells.positions(sheet.id());
        UnaryOperator<String> formulas = formula -> moves.formula(formula, sheet.id());
        patch.editEach(sheet.name(), "drawing", drawing -> {
            Anchors.followDrawing(drawing, positions);
            SheetFeatures.rewrite(drawing, "sp", "textlink", formulas);
        });
        patch.editEach(sheet.name(), "vmlDrawing", drawing -> Anchors.followLegacy(drawing, formulas, positions));
        patch.editEach(
                sheet.name(),
                "ctrlProp",
                control -> Stream.of("fmlaLink", "fmlaRange", "fmlaTxbx")
                        .filter(control::hasAttribute)
                        .forEach(attribute ->
                                Elements.set(control, attribute, formulas.apply(control.getAttribute(attribute)))));
        patch.editEach(sheet.name(), "pivotTable", pivot -> followPivot(pivot, positions));
    }

    /** A pivot table's size follows from its fields, so it only moves. */
    private static void followPivot(Element pivot, PositionMap positions) {
        for (Element location : Elements.all(pivot, "location")) {
            Range range = Range.of(location.getAttribute("ref"));
            var first = new Address(
                    positions.edge(Shift.Axis.ROWS, range.first().row()),
                    positions.edge(Shift.Axis.COLUMNS, range.first().column()));
            Elements.set(
                    location,
                    "ref",
                    RangeList.spell(new Range(first, first.moved(range.height() - 1, range.width() - 1))));
        }
    }

    /** A source that is gone stays as it was named, and the pivot table keeps what it has. */
    void followPivotSources(String workbook) throws IOException {
        patch.editEach(workbook, "pivotCacheDefinition", cache -> {
            for (Element source : Elements.all(cache, "worksheetSource")) {
                String sheet = source.getAttribute("sheet");
                if (!sheet.isEmpty() && Elements.linkId(source).isEmpty()) {
                    Elements.set(source, "sheet", Objects.requireNonNullElse(moves.name(sheet), sheet));
                    for (Range range : RangeList.parse(source.getAttribute("ref"))) {
                        moves.cells
                                .reference(new SheetRange(moves.id(sheet), range))
                                .ifPresent(now -> {
                                    Elements.set(
                                            source,
                                            "sheet",
                                            Objects.requireNonNullElse(moves.name(now.sheetId()), sheet));
                                    Elements.set(source, "ref", RangeList.spell(now.range()));
                                });
                    }
                }
            }
        });
    }
}
