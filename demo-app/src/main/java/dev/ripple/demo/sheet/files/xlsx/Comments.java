package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.w3c.dom.Element;

/** Makes comments go where their cells go, to other sheets too. Each has its text in one part, its box in another, and its replies in a third. */
final class Comments {
    private static final String OPEN_XML = "application/vnd.openxmlformats-officedocument.";

    private static final int FIRST_BOX = 1_024;

    private final ArchivePatch patch;
    private final CellTracer cells;
    private final Map<Integer, SheetPart> sheets;
    private final List<Transfer> transfers = new ArrayList<>();

    /** The kinds of parts, by the last word of their links. */
    private enum Kind {
        TEXTS("comments", "xl/comments%d.xml", OPEN_XML + "spreadsheetml.comments+xml"),
        BOXES("vmlDrawing", "xl/drawings/vmlDrawing%d.vml", OPEN_XML + "vmlDrawing"),
        THREADS(
                "threadedComment",
                "xl/threadedComments/threadedComment%d.xml",
                "application/vnd.ms-excel.threadedcomments+xml");

        final String link;
        final String name;
        final String contentType;

        Kind(String link, String name, String contentType) {
            this.link = link;
            this.name = name;
            this.contentType = contentType;
        }
    }

    /** An element that has to go to another sheet's part. */
    private record Transfer(Element element, Kind kind, SheetPart from, SheetPart to) {}

    Comments(ArchivePatch patch, CellTracer cells, Map<Integer, SheetPart> sheets) {
        this.patch = patch;
        this.cells = cells;
        this.sheets = sheets;
    }

    void follow() throws IOException {
        for (SheetPart sheet : sheets.values()) {
            patch.editEach(sheet.name(), Kind.TEXTS.link, part -> followTexts(part, "comment", Kind.TEXTS, sheet));
            patch.editEach(
                    sheet.name(), Kind.THREADS.link, part -> followTexts(part, "threadedComment", Kind.THREADS, sheet));
            patch.editEach(
                    sheet.name(),
                    Kind.BOXES.link,
                    part -> Elements.all(part, "ClientData").forEach(data -> followBox(data, sheet)));
        }
        for (Transfer transfer : transfers) {
            carryOut(transfer);
            Elements.remove(transfer.element);
        }
    }

    private void followTexts(Element part, String name, Kind kind, SheetPart sheet) {
        for (Element comment : Elements.all(part, name)) {
            if (comment.hasAttribute("ref")) {
                follow(comment, Range.of(comment.getAttribute("ref")).first(), kind, sheet)
                        .ifPresent(cell -> Elements.set(comment, "ref", cell));
            }
        }
    }

    private void followBox(Element data, SheetPart sheet) {
        Element row = Elements.child(data, "Row").orElse(null);
        Element column = Elements.child(data, "Column").orElse(null);
        if (row != null && column != null) {
            var before = new Address(Anchors.number(row), Anchors.number(column));
            follow(Elements.parent(data), before, Kind.BOXES, sheet).ifPresent(cell -> {
                row.setTextContent(String.valueOf(cell.row()));
                column.setTextContent(String.valueOf(cell.column()));
                Anchors.moveBox(data, (axis, index) -> index + axis.of(cell) - axis.of(before));
            });
        }
    }

    /** Returns the cell that an element is on now, or removes the element if that is gone. */
    private Optional<Address> follow(Element element, Address before, Kind kind, SheetPart sheet) {
        Optional<SheetRange> now = cells.attachment(new SheetRange(sheet.id(), Range.of(before)));
        if (now.isEmpty()) {
            Elements.remove(element);
        } else if (now.get().sheetId() != sheet.id()) {
            transfers.add(new Transfer(
                    element,
                    kind,
                    sheet,
                    Objects.requireNonNull(sheets.get(now.get().sheetId()))));
        }
        return now.map(place -> place.range().first());
    }

    private void carryOut(Transfer transfer) throws IOException {
        Element source = transfer.element.getOwnerDocument().getDocumentElement();
        Element part = partFor(transfer, source);
        var copy = (Element) part.getOwnerDocument().importNode(transfer.element, true);
        if (transfer.kind == Kind.TEXTS) {
            List<Element> known = Elements.items(source, "authors");
            int author = Elements.number(copy, "authorId", 0);
            Elements.set(
                    copy,
                    "authorId",
                    authorId(part, author < known.size() ? known.get(author).getTextContent() : ""));
            Elements.ensure(part, "commentList", "authors").appendChild(copy);
            return;
        }
        if (transfer.kind == Kind.BOXES) {
            addShapeTypes(source, part);

            Elements.set(copy, "id", "_x0000_s" + (lastBoxId(part) + 1));
        }
        part.insertBefore(copy, Elements.child(part, "extLst").orElse(null));
    }

    private static int lastBoxId(Element drawing) {
        return Elements.all(drawing, "shape").stream()
                .map(shape -> shape.getAttribute("id"))
                .filter(id -> id.matches("_x0000_s\\d{1,9}"))
                .mapToInt(id -> Integer.parseInt(id.substring("_x0000_s".length())))
                .max()
                .orElse(FIRST_BOX);
    }

    private static int authorId(Element comments, String name) {
        Element authors = Elements.ensure(comments, "authors");
        List<String> names =
                Elements.children(authors).stream().map(Element::getTextContent).toList();
        if (!names.contains(name)) {
            Elements.append(authors, "author").setTextContent(name);
        }
        return names.contains(name) ? names.indexOf(name) : names.size();
    }

    private static void addShapeTypes(Element source, Element drawing) {
        List<String> present = Elements.all(drawing, "shapetype").stream()
                .map(type -> type.getAttribute("id"))
                .toList();
        Elements.all(source, "shapetype").stream()
                .filter(type -> !present.contains(type.getAttribute("id")))
                .forEach(type -> drawing.appendChild(drawing.getOwnerDocument().importNode(type, true)));
    }

    /** Returns the target sheet's part of a kind, which starts as an empty one like the source if the sheet has none. */
    private Element partFor(Transfer transfer, Element source) throws IOException {
        Kind kind = transfer.kind;
        // The pictures of headers and footers are in a drawing of the same kind.
        Optional<String> legacy =
                Elements.child(transfer.to.frame(), "legacyDrawing").map(Elements::linkId);
        for (Archive.Link link : patch.links(transfer.to.name())) {
            if (link.kind().equals(kind.link) && (kind != Kind.BOXES || legacy.equals(Optional.of(link.id())))) {
                return patch.edit(link.target());
            }
        }
        String type = patch.links(transfer.from.name()).stream()
                .filter(link -> link.kind().equals(kind.link))
                .findFirst()
                .orElseThrow()
                .type();
        Archive.Link link = patch.add(
                transfer.to.name(), type, number -> kind.name.replace("%d", String.valueOf(number)), kind.contentType);
        if (kind == Kind.BOXES) {
            Elements.setLinkId(
                    SheetSettings.ensure(transfer.to.frame(), "legacyDrawing"), patch.linkNamespace(), link.id());
        }
        return patch.fill(link, Xml.parse(new Xml().print((Element) source.cloneNode(false))));
    }
}
