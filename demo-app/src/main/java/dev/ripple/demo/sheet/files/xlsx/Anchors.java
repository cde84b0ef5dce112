package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.PositionMap;
import dev.ripple.demo.sheet.formula.Shift.Axis;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** Moves charts, pictures, controls and the boxes of comments with the cells under them. */
final class Anchors {
    private Anchors() {}

    static void followDrawing(Element drawing, PositionMap track) {
        for (Element from : Elements.all(drawing, "from")) {
            Element anchor = Elements.parent(from);
            String mode = anchor.getAttribute("editAs");
            if (!mode.equals("absolute")) {
                boolean stretches = anchor.getLocalName().equals("twoCellAnchor") && !mode.equals("oneCell");
                follow(anchor, "row", Axis.ROWS, stretches, track);
                follow(anchor, "col", Axis.COLUMNS, stretches, track);
            }
        }
    }

    private static void follow(Element anchor, String name, Axis axis, boolean stretches, PositionMap track) {
        List<Element> corners = Stream.of("from", "to")
                .flatMap(corner -> Elements.child(anchor, corner).flatMap(at -> Elements.child(at, name)).stream())
                .toList();
        if (corners.isEmpty()) {
            return;
        }
        Element last = corners.get(corners.size() - 1);
        int from = number(corners.get(0));
        int to = number(last);
        int newFrom = track.edge(axis, from);
        int newTo = track.edge(axis, to);
        // What would shrink to nothing keeps its size, so that it can still be found.
        last.setTextContent(String.valueOf(stretches && newTo > newFrom ? newTo : within(axis, to + newFrom - from)));
        corners.get(0).setTextContent(String.valueOf(newFrom));
    }

    /** Follows the older kind of drawing, which holds the boxes of comments and form controls. */
    static void followLegacy(Element drawing, ReferenceUpdater moves, PositionMap track) {
        for (Element data : Elements.all(drawing, "ClientData")) {
            for (Element setting : Elements.children(data)) {
                if (Set.of("FmlaLink", "FmlaRange", "FmlaTxbx").contains(setting.getLocalName())) {
                    setting.setTextContent(
                            moves.formula(setting.getTextContent().strip(), track));
                }
            }
            if (followNote(data, "Row", Axis.ROWS, track) && followNote(data, "Column", Axis.COLUMNS, track)) {
                Elements.child(data, "Anchor").ifPresent(anchor -> followBox(anchor, track));
            } else {
                Elements.remove(Elements.parent(data));
            }
        }
    }

    /** Returns false if the shape is a comment on a deleted cell. */
    private static boolean followNote(Element data, String name, Axis axis, PositionMap track) {
        Optional<Element> place = Elements.child(data, name);
        place.ifPresent(index -> index.setTextContent(String.valueOf(track.index(axis, number(index)))));
        return place.isEmpty() || number(place.get()) >= 0;
    }

    /** The box is a column, a row, a column and a row, each followed by an offset. */
    private static void followBox(Element anchor, PositionMap track) {
        int[] box = Arrays.stream(anchor.getTextContent().split(","))
                .mapToInt(number -> Integer.parseInt(number.strip()))
                .toArray();
        if (box.length == 8) {
            for (Axis axis : Axis.values()) {
                int at = axis == Axis.COLUMNS ? 0 : 2;
                int moved = track.edge(axis, box[at]) - box[at];
                box[at] += moved;
                box[at + 4] = within(axis, box[at + 4] + moved);
            }
            anchor.setTextContent(Arrays.stream(box).mapToObj(String::valueOf).collect(Collectors.joining(", ")));
        }
    }

    private static int within(Axis axis, int index) {
        return Math.max(0, Math.min(axis.size() - 1, index));
    }

    private static int number(Element element) {
        return Integer.parseInt(element.getTextContent().strip());
    }
}
