package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.SheetDisplay;
import dev.ripple.demo.sheet.book.SheetLayout;
import dev.ripple.demo.sheet.book.Style;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Target;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** Reads and writes what a sheet's own part says of its frozen panes, merged cells and filters. */
final class SheetSettings {
    /** The children of a worksheet, in the order that Excel insists on. */
    private static final List<String> ORDER = List.of("""
        sheetPr dimension sheetViews sheetFormatPr cols sheetData sheetCalcPr sheetProtection protectedRanges scenarios
        autoFilter sortState dataConsolidate customSheetViews mergeCells phoneticPr conditionalFormatting
        dataValidations hyperlinks printOptions pageMargins pageSetup headerFooter rowBreaks colBreaks customProperties
        cellWatches ignoredErrors smartTags drawing legacyDrawing legacyDrawingHF drawingHF picture oleObjects controls
        webPublishItems tableParts extLst""".split("\\s+"));

    private SheetSettings() {}

    /** Returns a child of a worksheet, which is made in its place if need be. */
    static Element ensure(Element sheet, String name) {
        return Elements.child(sheet, name).orElseGet(() -> insert(sheet, Elements.append(sheet, name)));
    }

    /** Puts an element among a worksheet's children, after all that are like it or must come before it. */
    static Element insert(Element sheet, Element child) {
        sheet.appendChild(child);
        int rank = ORDER.indexOf(child.getLocalName());
        Elements.children(sheet).stream()
                .filter(other -> rank(other) > rank)
                .findFirst()
                .ifPresent(later -> sheet.insertBefore(child, later));
        return child;
    }

    /** Controls and embedded objects come wrapped in a choice for older readers. */
    private static int rank(Element child) {
        return ORDER.indexOf(
                child.getLocalName().equals("AlternateContent")
                                && Elements.all(child, "control").size()
                                                + Elements.all(child, "oleObject")
                                                        .size()
                                        > 0
                        ? "oleObjects"
                        : child.getLocalName());
    }

    static SheetDisplay display(Element sheet, Style usual, boolean hidden) {
        boolean gridLines = view(sheet)
                .map(view -> view.getAttribute("showGridLines"))
                .filter(flag -> !flag.isEmpty())
                .map(Xml::isTrue)
                .orElse(true);
        return new SheetDisplay(
                usual, frozenPane(sheet).map(SheetSettings::corner).orElse(Address.A1), gridLines, hidden);
    }

    private static Optional<Element> view(Element sheet) {
        return Elements.items(sheet, "sheetViews").stream().findFirst();
    }

    private static Optional<Element> frozenPane(Element sheet) {
        return view(sheet)
                .flatMap(view -> Elements.child(view, "pane"))
                .filter(pane -> pane.getAttribute("state").startsWith("frozen"));
    }

    private static Address corner(Element pane) {
        return Address.A1.moved((int) Elements.decimal(pane, "ySplit", 0), (int) Elements.decimal(pane, "xSplit", 0));
    }

    /** Leaves out an entry that names no range, or a single cell. */
    static List<Range> merges(Element sheet) {
        return Elements.items(sheet, "mergeCells").stream()
                .flatMap(merge -> Target.parse(merge.getAttribute("ref")).stream())
                .map(Target::range)
                .filter(range -> !range.isCell())
                .toList();
    }

    /** Returns the hidden rows that a filter hides. That of the sheet counts for all of them, and a table's for its own. */
    static Set<Integer> filtered(Element sheet, List<Element> tables, Set<Integer> hidden) {
        if (Elements.child(sheet, "autoFilter")
                .filter(SheetSettings::isFiltering)
                .isPresent()) {
            return hidden;
        }
        List<Range> filtering = tables.stream()
                .filter(SheetSettings::isFiltering)
                .flatMap(table -> RangeList.parse(table.getAttribute("ref")).stream())
                .toList();
        // An advanced filter leaves only this flag behind.
        if (filtering.isEmpty()
                && Elements.child(sheet, "sheetPr")
                        .filter(settings -> Xml.isTrue(settings.getAttribute("filterMode")))
                        .isPresent()) {
            return hidden;
        }
        return hidden.stream()
                .filter(row -> filtering.stream()
                        .anyMatch(table -> row >= table.first().row()
                                && row <= table.last().row()))
                .collect(Collectors.toSet());
    }

    /** A column with no criterion only hides its button. */
    private static boolean isFiltering(Element owner) {
        return Elements.all(owner, "filterColumn").stream()
                .anyMatch(column -> !Elements.children(column).isEmpty());
    }

    static void write(Element sheet, SheetLayout layout) {
        if (!merges(sheet).equals(layout.merges())) {
            Elements.child(sheet, "mergeCells").ifPresent(Elements::remove);
            if (!layout.merges().isEmpty()) {
                Element list = ensure(sheet, "mergeCells");
                Elements.set(list, "count", layout.merges().size());
                layout.merges()
                        .forEach(range ->
                                Elements.set(Elements.append(list, "mergeCell"), "ref", RangeList.spell(range)));
            }
        }
        Address frozen = layout.display().frozen();
        if (!frozenPane(sheet).map(SheetSettings::corner).orElse(Address.A1).equals(frozen)) {
            freeze(Elements.ensure(ensure(sheet, "sheetViews"), "sheetView"), frozen);
        }
    }

    private static void freeze(Element view, Address corner) {
        Elements.set(view, "workbookViewId", Elements.number(view, "workbookViewId", 0));
        view.removeAttribute("topLeftCell");
        // Each selection names a pane, which may be gone.
        Stream.of("pane", "selection").forEach(name -> Elements.all(view, name).forEach(Elements::remove));
        if (!corner.equals(Address.A1)) {
            Element pane = Elements.ensure(view, "pane");
            Elements.set(pane, "xSplit", corner.column());
            Elements.set(pane, "ySplit", corner.row());
            Elements.set(pane, "topLeftCell", corner);
            Elements.set(
                    pane,
                    "activePane",
                    (corner.row() > 0 ? "bottom" : "top") + (corner.column() > 0 ? "Right" : "Left"));
            Elements.set(pane, "state", "frozen");
        }
    }
}
