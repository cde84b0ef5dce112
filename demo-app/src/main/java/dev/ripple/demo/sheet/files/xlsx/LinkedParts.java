package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.PositionMap;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.w3c.dom.Element;

/** Makes the parts that hang on a sheet or on the workbook follow cells and sheets: drawings, comments and pivots. */
final class LinkedParts {
    private final ArchivePatch draft;
    private final ReferenceUpdater moves;

    LinkedParts(ArchivePatch draft, ReferenceUpdater moves) {
        this.draft = draft;
        this.moves = moves;
    }

    void followSheet(String part, PositionMap track) throws IOException {
        var overlays = new SheetFeatures(moves, track);
        draft.editEach(part, "drawing", drawing -> {
            Anchors.followDrawing(drawing, track);
            overlays.rewrite(drawing, "sp", "textlink");
        });
        draft.editEach(part, "vmlDrawing", drawing -> Anchors.followLegacy(drawing, moves, track));
        draft.editEach(part, "comments", comments -> overlays.move(comments, "comment", "ref"));
        draft.editEach(part, "threadedComment", threads -> overlays.move(threads, "threadedComment", "ref"));
        draft.editEach(part, "ctrlProp", control -> followControl(control, track));
        draft.editEach(part, "pivotTable", pivot -> followPivot(pivot, track));
    }

    private void followControl(Element control, PositionMap track) {
        for (String attribute : List.of("fmlaLink", "fmlaRange", "fmlaTxbx")) {
            if (control.hasAttribute(attribute)) {
                Elements.set(control, attribute, moves.formula(control.getAttribute(attribute), track));
            }
        }
    }

    /** A pivot table's size follows from its fields, so it only moves. */
    private static void followPivot(Element pivot, PositionMap track) {
        for (Element location : Elements.all(pivot, "location")) {
            Range range = Range.of(location.getAttribute("ref"));
            var first = new Address(
                    track.edge(Shift.Axis.ROWS, range.first().row()),
                    track.edge(Shift.Axis.COLUMNS, range.first().column()));
            Elements.set(
                    location,
                    "ref",
                    RangeList.spell(new Range(first, first.moved(range.height() - 1, range.width() - 1))));
        }
    }

    /** A source that is gone stays as it was named, and the pivot table keeps what it has. */
    void followPivotSources(String workbook) throws IOException {
        draft.editEach(workbook, "pivotCacheDefinition", cache -> {
            for (Element source : Elements.all(cache, "worksheetSource")) {
                String sheet = source.getAttribute("sheet");
                if (!sheet.isEmpty() && Elements.linkId(source).isEmpty()) {
                    Elements.set(source, "sheet", Objects.requireNonNullElse(moves.name(sheet), sheet));
                    String range = RangeList.follow(source.getAttribute("ref"), moves.track(sheet));
                    if (!range.isEmpty()) {
                        Elements.set(source, "ref", range);
                    }
                }
            }
        });
    }
}
