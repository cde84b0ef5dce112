package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.PositionMap;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift.Axis;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** Makes what lies on a sheet besides its cells follow them: rules, filters, links and breaks. */
final class SheetFeatures {
    private static final Set<String> FORMULAS = Set.of("formula", "formula1", "formula2", "f");

    private final ReferenceUpdater moves;
    private final PositionMap track;

    SheetFeatures(ReferenceUpdater moves, PositionMap track) {
        this.moves = moves;
        this.track = track;
    }

    void follow(Element sheet) {
        for (String rule : List.of("conditionalFormatting", "dataValidation", "sparkline")) {
            Elements.all(sheet, rule).forEach(this::followRule);
        }
        Elements.all(sheet, "sparklineGroup").forEach(this::followSparklines);
        rewrite(sheet, "hyperlink", "location");
        rewrite(sheet, "controlPr", "linkedCell");
        rewrite(sheet, "controlPr", "listFillRange");
        if (track.moves()) {
            followFilters(sheet);

            move(sheet, "hyperlink", "ref");
            move(sheet, "protectedRange", "sqref");
            move(sheet, "ignoredError", "sqref");
            move(sheet, "cellWatch", "r");
            move(sheet, "inputCells", "r");
            followBreaks(sheet, "rowBreaks", Axis.ROWS);
            followBreaks(sheet, "colBreaks", Axis.COLUMNS);

            Anchors.followDrawing(sheet, track);
        }
    }

    /** Follows the filter and the sort order of a sheet or a table. */
    void followFilters(Element root) {
        for (Element filter : Elements.all(root, "autoFilter")) {
            for (Range before : RangeList.parse(filter.getAttribute("ref"))) {
                Range after = track.range(before);
                for (Element column : Elements.all(filter, "filterColumn")) {
                    int index =
                            track.index(Axis.COLUMNS, before.first().column() + Elements.number(column, "colId", 0));
                    if (index < 0 || after == null) {
                        Elements.remove(column);
                    } else {
                        Elements.set(column, "colId", index - after.first().column());
                    }
                }
            }
        }
        move(root, "sortCondition", "ref");
        move(root, "sortState", "ref");
        move(root, "autoFilter", "ref");
    }

    /** A rule's formulas are written for the first of its cells, which may be among those deleted. */
    private void followRule(Element rule) {
        Optional<Element> list = Elements.child(rule, "sqref");
        String before = list.map(Element::getTextContent).orElse(rule.getAttribute("sqref"));
        Optional<Range> kept = span(RangeList.parse(before).stream().filter(range -> track.range(range) != null));
        if (kept.isEmpty()) {
            Elements.removeItem(rule);
            return;
        }
        Address home = span(RangeList.parse(before).stream()).orElseThrow().first();
        Address newHome = rule.getLocalName().equals("sparkline") ? home : track.firstSurvivor(kept.get());
        for (Element part : Elements.all(rule, "*")) {
            if (FORMULAS.contains(part.getLocalName())
                    && Elements.children(part).isEmpty()) {
                part.setTextContent(moves.formula(Formulas.copy(part.getTextContent(), home, newHome), track));
            }
        }
        rewrite(rule, "cfvo", "val");
        String after = RangeList.follow(before, track);
        list.ifPresentOrElse(element -> element.setTextContent(after), () -> Elements.set(rule, "sqref", after));
    }

    private static Optional<Range> span(Stream<Range> ranges) {
        return ranges.reduce(Range::span);
    }

    private void followSparklines(Element group) {
        Elements.child(group, "f")
                .ifPresent(dates -> dates.setTextContent(moves.formula(dates.getTextContent(), track)));
        if (Elements.child(group, "sparklines").isEmpty()) {
            Elements.removeItem(group);
        }
    }

    private void followBreaks(Element sheet, String list, Axis axis) {
        for (Element breaks : Elements.all(sheet, list)) {
            for (Element pageBreak : Elements.children(breaks)) {
                int index = track.index(axis, Elements.number(pageBreak, "id", 0));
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
    void rewrite(Element root, String name, String attribute) {
        for (Element element : Elements.all(root, name)) {
            if (!element.getAttribute(attribute).isEmpty()) {
                Elements.set(element, attribute, moves.formula(element.getAttribute(attribute), track));
            }
        }
    }

    /** Moves the elements that lie on the cells which an attribute lists, and removes those whose cells are gone. */
    void move(Element root, String name, String attribute) {

        for (Element element : Elements.all(root, name)) {
            if (element.hasAttribute(attribute)) {
                String ranges = RangeList.follow(element.getAttribute(attribute), track);
                if (!ranges.isEmpty()) {
                    Elements.set(element, attribute, ranges);
                } else if (name.equals("comment")) {
                    // The list of comments is required, even if it is empty.
                    Elements.remove(element);
                } else {
                    Elements.removeItem(element);
                }
            }
        }
    }
}
