package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.Relocation;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** Makes conditional formats, validations, sparklines and hyperlinks go where their cells go, to other sheets too. */
final class CellRules {
    private static final Set<String> FORMULAS = Set.of("formula", "formula1", "formula2", "f");

    private final ArchivePatch patch;
    private final ReferenceUpdater moves;
    private final Map<Integer, SheetPart> sheets;

    CellRules(ArchivePatch patch, ReferenceUpdater moves, Map<Integer, SheetPart> sheets) {
        this.patch = patch;
        this.moves = moves;
        this.sheets = sheets;
    }

    void follow() throws IOException {
        // All are listed first, so that none is followed again on the sheet that it has moved to.
        var owners = new LinkedHashMap<Element, SheetPart>();
        for (SheetPart sheet : sheets.values()) {
            Stream.of("conditionalFormatting", "dataValidation", "sparkline", "hyperlink")
                    .forEach(name -> Elements.all(sheet.frame(), name).forEach(rule -> owners.put(rule, sheet)));
        }
        for (Map.Entry<Element, SheetPart> rule : owners.entrySet()) {
            if (rule.getKey().getLocalName().equals("hyperlink")) {
                followLink(rule.getKey(), rule.getValue());
            } else {
                followRule(rule.getKey(), rule.getValue());
            }
        }
        for (SheetPart sheet : sheets.values()) {
            Elements.all(sheet.frame(), "sparklineGroup").stream()
                    .filter(group -> Elements.child(group, "sparklines").isEmpty())
                    .forEach(Elements::removeItem);
        }
    }

    private void followLink(Element link, SheetPart home) throws IOException {
        SheetRange now = RangeList.parse(link.getAttribute("ref")).stream()
                .findFirst()
                .flatMap(range -> moves.cells.attachment(new SheetRange(home.id(), range)))
                .orElse(null);
        if (now != null) {
            SheetPart target = sheet(now);
            Element copy = copy(link, home, target);
            Elements.set(copy, "ref", RangeList.spell(now.range()));
            if (target.id() != home.id() && !Elements.linkId(link).isEmpty()) {
                Elements.setLinkId(
                        copy, patch.linkNamespace(), patch.copyLink(home.name(), Elements.linkId(link), target.name()));
            }
        }
        Elements.removeItem(link);
    }

    /** The cells that have been through the same moves share a copy of the rule. */
    private void followRule(Element rule, SheetPart home) {
        List<Range> before = RangeList.parse(
                Elements.child(rule, "sqref").map(Element::getTextContent).orElse(rule.getAttribute("sqref")));
        Map<List<Relocation.Move>, List<CellTracer.Piece>> groups = before.stream()
                .flatMap(range -> moves.cells.area(new SheetRange(home.id(), range)).stream())
                .collect(Collectors.groupingBy(CellTracer.Piece::moves, LinkedHashMap::new, Collectors.toList()));
        for (List<CellTracer.Piece> group : groups.values()) {
            List<Range> after =
                    group.stream().map(piece -> piece.place().range()).toList();
            Element copy = copy(rule, home, sheet(group.get(0).place()));
            UnaryOperator<String> follow = rebased(home.id(), corner(before), group.get(0), corner(after));
            for (Element part : Elements.all(copy, "*")) {
                if (FORMULAS.contains(part.getLocalName())
                        && Elements.children(part).isEmpty()) {
                    part.setTextContent(follow.apply(part.getTextContent()));
                }
            }
            SheetFeatures.rewrite(copy, "cfvo", "val", follow);
            String list = after.stream().map(RangeList::spell).collect(Collectors.joining(" "));
            Elements.child(copy, "sqref")
                    .ifPresentOrElse(element -> element.setTextContent(list), () -> Elements.set(copy, "sqref", list));
        }
        Elements.removeItem(rule);
    }

    /** A rule's formulas are written for its first cell, which may be gone. So they follow as those of a cell that is left. */
    private UnaryOperator<String> rebased(int sheet, Address oldCorner, CellTracer.Piece piece, Address newCorner) {
        Address origin = moves.cells.origin(piece);
        Address now = moves.cells
                .reference(new SheetRange(sheet, Range.of(origin)))
                .orElse(piece.place())
                .range()
                .first();
        return formula -> Formulas.copy(
                moves.formula(
                        Formulas.copy(formula, oldCorner, origin),
                        sheet,
                        piece.place().sheetId()),
                now,
                newCorner);
    }

    private static Address corner(List<Range> ranges) {
        return ranges.stream().reduce(Range::span).orElseThrow().first();
    }

    private SheetPart sheet(SheetRange place) {
        return Objects.requireNonNull(sheets.get(place.sheetId()));
    }

    /** Puts a copy of an element before it, or in the same place of another sheet. */
    private static Element copy(Element element, SheetPart home, SheetPart target) {
        if (home.id() == target.id()) {
            Element copy = (Element) element.getParentNode().insertBefore(element.cloneNode(true), element);
            recount(Elements.parent(copy));
            return copy;
        }
        return adopt(counterpart(Elements.parent(element), target.frame()), element, true);
    }

    /** Finds or makes the list in another sheet that is like this one. A group of sparklines holds their looks, so it is copied. */
    private static Element counterpart(Element list, Element frame) {
        if (!(list.getParentNode() instanceof Element parent)) {
            return frame;
        }
        Element owner = counterpart(parent, frame);
        if (list.getLocalName().equals("sparklineGroup")) {
            Element group = adopt(owner, list, true);
            Elements.child(group, "sparklines").ifPresent(Elements::remove);
            return group;
        }
        return Elements.children(owner).stream()
                .filter(each -> each.getLocalName().equals(list.getLocalName())
                        && each.getAttribute("uri").equals(list.getAttribute("uri")))
                .findFirst()
                .orElseGet(() -> adopt(owner, list, false));
    }

    private static Element adopt(Element owner, Element foreign, boolean deep) {
        var copy = (Element) owner.getOwnerDocument().importNode(foreign, deep);
        if (owner.getLocalName().equals("worksheet")) {
            SheetSettings.insert(owner, copy);
        } else {
            owner.appendChild(copy);
        }
        recount(owner);
        return copy;
    }

    private static void recount(Element list) {
        if (list.hasAttribute("count")) {
            // Counting the children each time would be quadratic.
            Elements.set(
                    list,
                    "count",
                    list.getFirstChild().isSameNode(list.getLastChild()) ? 1 : Elements.number(list, "count", 0) + 1);
        }
    }
}
