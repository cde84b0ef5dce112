package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.PositionMap;
import dev.ripple.demo.sheet.formula.Shift.Axis;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntBiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** Moves charts, pictures, controls and the boxes of comments with the cells under them. */
final class Anchors {
    private Anchors() {}

    static void followDrawing(Element drawing, PositionMap positions) {
        for (Element from : Elements.all(drawing, "from")) {
            Element anchor = Elements.parent(from);
            String mode = anchor.getAttribute("editAs");
            if (!mode.equals("absolute")) {
                boolean stretches = anchor.getLocalName().equals("twoCellAnchor") && !mode.equals("oneCell");
                follow(anchor, "row", Axis.ROWS, stretches, positions);
                follow(anchor, "col", Axis.COLUMNS, stretches, positions);
            }
        }
    }

    private static void follow(Element anchor, String name, Axis axis, boolean stretches, PositionMap positions) {
        List<Element> corners = Stream.of("from", "to")
                .flatMap(corner -> Elements.child(anchor, corner).flatMap(at -> Elements.child(at, name)).stream())
                .toList();
        if (corners.isEmpty()) {
            return;
        }
        Element last = corners.get(corners.size() - 1);
        int from = number(corners.get(0));
        int to = number(last);
        int newFrom = positions.edge(axis, from);
        int newTo = positions.edge(axis, to);
        // What would shrink to nothing keeps its size, so that it can still be found.
        last.setTextContent(String.valueOf(stretches && newTo > newFrom ? newTo : within(axis, to + newFrom - from)));
        corners.get(0).setTextContent(String.valueOf(newFrom));
    }

    /** Follows the form controls in the older kind of drawing. {@link Comments} follows the boxes of comments in it. */
    static void followLegacy(Element drawing, UnaryOperator<String> formulas, PositionMap positions) {
        for (Element data : Elements.all(drawing, "ClientData")) {
            for (Element setting : Elements.children(data)) {
                if (Set.of("FmlaLink", "FmlaRange", "FmlaTxbx").contains(setting.getLocalName())) {
                    setting.setTextContent(
                            formulas.apply(setting.getTextContent().strip()));
                }
            }
            if (Elements.child(data, "Row").isEmpty()) {
                moveBox(data, positions::edge);
            }
        }
    }

    /** Moves a shape of the older kind by its first corner. Its box is a column, a row, a column and a row, each followed by an offset. */
    static void moveBox(Element data, ToIntBiFunction<Axis, Integer> move) {
        Elements.child(data, "Anchor").ifPresent(anchor -> {
            int[] box = Arrays.stream(anchor.getTextContent().split(","))
                    .mapToInt(number -> Integer.parseInt(number.strip()))
                    .toArray();
            if (box.length == 8) {
                for (Axis axis : Axis.values()) {
                    int at = axis == Axis.COLUMNS ? 0 : 2;
                    int moved = within(axis, move.applyAsInt(axis, box[at])) - box[at];
                    box[at] += moved;
                    box[at + 4] = within(axis, box[at + 4] + moved);
                }
                anchor.setTextContent(
                        Arrays.stream(box).mapToObj(String::valueOf).collect(Collectors.joining(", ")));
            }
        });
    }

    private static int within(Axis axis, int index) {
        return Math.max(0, Math.min(axis.size() - 1, index));
    }

    static int number(Element element) {
        return Integer.parseInt(element.getTextContent().strip());
    }
}
