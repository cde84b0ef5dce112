package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.PositionMap;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift.Axis;
import java.util.function.UnaryOperator;
import org.w3c.dom.Element;

/** Makes what stays on a sheet, whatever is cut, follow insertions and deletions: filters, breaks and controls. */
final class SheetFeatures {
    private SheetFeatures() {}

    static void follow(SheetPart sheet, ReferenceUpdater moves) {
        Element frame = sheet.frame();
        PositionMap positions = moves.cells.positions(sheet.id());
        UnaryOperator<String> follow = formula -> moves.formula(formula, sheet.id());
        rewrite(frame, "hyperlink", "location", follow);
        rewrite(frame, "controlPr", "linkedCell", follow);
        rewrite(frame, "controlPr", "listFillRange", follow);
        for (Element group : Elements.all(frame, "sparklineGroup")) {
            Elements.child(group, "f").ifPresent(dates -> dates.setTextContent(follow.apply(dates.getTextContent())));
        }
        if (positions.moves()) {
            followFilters(frame, positions);
            move(frame, "protectedRange", "sqref", positions);
            move(frame, "ignoredError", "sqref", positions);
            move(frame, "cellWatch", "r", positions);
            move(frame, "inputCells", "r", positions);
            followBreaks(frame, "rowBreaks", Axis.ROWS, positions);
            followBreaks(frame, "colBreaks", Axis.COLUMNS, positions);
            Anchors.followDrawing(frame, positions);
        }
    }

    /** Follows the filter and the sort order of a sheet or a table. */
    static void followFilters(Element root, PositionMap positions) {
        for (Element filter : Elements.all(root, "autoFilter")) {
            for (Range before : RangeList.parse(filter.getAttribute("ref"))) {
                Range after = positions.range(before);
                for (Element column : Elements.all(filter, "filterColumn")) {
                    int index = positions.index(
                            Axis.COLUMNS, before.first().column() + Elements.number(column, "colId", 0));
                    if (index < 0 || after == null) {
                        Elements.remove(column);
                    } else {
                        Elements.set(column, "colId", index - after.first().column());
                    }
                }
            }
        }
        move(root, "sortCondition", "ref", positions);
        move(root, "sortState", "ref", positions);
        move(root, "autoFilter", "ref", positions);
    }

    private static void followBreaks(Element sheet, String list, Axis axis, PositionMap positions) {
        for (Element breaks : Elements.all(sheet, list)) {
            for (Element pageBreak : Elements.children(breaks)) {
                int index = positions.index(axis, Elements.number(pageBreak, "id", 0));
                if (index > 0) {
                    Elements.set(pageBreak, "id", index);
                } else {
                    breaks.removeAttribute("manualBreakCount");
                    Elements.removeItem(pageBreak);
                }
            }
        }
    }

    /** Follows the references in an attribute that holds a formula. */
    static void rewrite(Element root, String name, String attribute, UnaryOperator<String> follow) {
        for (Element element : Elements.all(root, name)) {
            if (!element.getAttribute(attribute).isEmpty()) {
                Elements.set(element, attribute, follow.apply(element.getAttribute(attribute)));
            }
        }
    }

    /** Moves the elements that lie on the cells which an attribute lists, and removes those whose cells are gone. */
    private static void move(Element root, String name, String attribute, PositionMap positions) {
        for (Element element : Elements.all(root, name)) {
            if (element.hasAttribute(attribute)) {
                String ranges = RangeList.follow(element.getAttribute(attribute), positions);
                if (ranges.isEmpty()) {
                    Elements.removeItem(element);
                } else {
                    Elements.set(element, attribute, ranges);
                }
            }
        }
    }
}
