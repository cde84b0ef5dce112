package dev.ripple.inspector;

import dev.ripple.inspector.Diagram.Box;
import dev.ripple.inspector.Diagram.Link;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.OrderingStrategy;
import org.eclipse.elk.core.RecursiveGraphLayoutEngine;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Where a diagram's boxes and links go, in a room of some size. Changes travel down, or else to the right. */
record Placement(
        Map<Object, Rectangle2D> boxes,
        Map<Link, List<Point2D>> routes,
        double width,
        double height,
        Dimension2D room,
        boolean sideways) {
    static final Placement EMPTY = new Placement(Map.of(), Map.of(), 0, 0, new Dimension2D(1, 1), false);

    /** The widths, relative to the room's shape, into which to try to pack the parts that are not connected. */
    private static final List<Double> PACKINGS = List.of(1.5, 0.7);

    /** How much better another direction or another shape of room must be to move the boxes. */
    private static final double WORTH_A_MOVE = 1.2;

    /** Tells whether the diagram can be drawn with nothing moved: it has the same boxes, and no link is new. */
    boolean serves(Diagram diagram, Dimension2D now) {
        double reshaped = aspect(now) / aspect(room);
        return Math.max(reshaped, 1 / reshaped) < WORTH_A_MOVE * WORTH_A_MOVE
                && boxes.size() == diagram.boxes().size()
                && routes.keySet().containsAll(diagram.links())
                && diagram.boxes().stream().allMatch(this::hasRoomFor);
    }

    private boolean hasRoomFor(Box box) {
        Rectangle2D place = boxes.get(box.id());
        return place != null && place.getWidth() >= box.width();
    }

    private static double aspect(Dimension2D room) {
        return Math.max(1, room.getWidth()) / Math.max(1, room.getHeight());
    }

    private double scale() {
        return Camera.scaleToFit(width, height, room);
    }

    /**
     * Lays a diagram out in layers, on any thread. The boxes that are placed here keep their order in a layer. The
     * direction changes only if that makes a small drawing much larger.
     */
    Placement next(Diagram diagram, Dimension2D now) {
        boolean continues = diagram.boxes().stream().anyMatch(box -> boxes.containsKey(box.id()));
        Placement best = Layered.place(diagram, boxes, now, continues && sideways, PACKINGS.get(0));
        boolean first = best.sideways;
        for (boolean direction : List.of(first, !first)) {
            for (double packing : PACKINGS) {
                if (best.scale() * WORTH_A_MOVE < 1 && (direction != first || packing != PACKINGS.get(0))) {
                    Placement other =
                            Layered.place(diagram, direction == first ? boxes : Map.of(), now, direction, packing);
                    best = other.scale() > best.scale() * (direction == first ? 1 : WORTH_A_MOVE) ? other : best;
                }
            }
        }
        return best;
    }

    /** A class of its own, so that ELK is loaded by the thread that first lays something out. */
    private static final class Layered {
        static Placement place(
                Diagram diagram, Map<Object, Rectangle2D> old, Dimension2D room, boolean sideways, double packing) {
            ElkNode graph = emptyGraph(packing * aspect(room), sideways);
            Map<Object, ElkNode> nodes = new HashMap<>();
            // Of a cycle's links, ELK turns round the one that goes against this order: the one that leads back up.
            List<Box> topDown = new ArrayList<>(diagram.boxes());
            topDown.sort(Comparator.comparingDouble(box -> sideways
                    ? old.getOrDefault(box.id(), Rectangle2D.EMPTY).getMinX()
                    : old.getOrDefault(box.id(), Rectangle2D.EMPTY).getMinY()));
            for (Box box : topDown) {
                ElkNode node = ElkGraphUtil.createNode(graph);
                Rectangle2D was = old.get(box.id());
                node.setDimensions(Math.max(box.width(), was == null ? 0 : was.getWidth()), box.height());
                if (was != null) {
                    node.setProperty(LayeredOptions.POSITION, new KVector(was.getMinX(), was.getMinY()));
                }
                nodes.put(box.id(), node);
            }
            Map<Link, ElkEdge> edges = new HashMap<>();
            diagram.links()
                    .forEach(link -> edges.put(
                            link, ElkGraphUtil.createSimpleEdge(nodes.get(link.from()), nodes.get(link.to()))));
            new RecursiveGraphLayoutEngine().layout(graph, new BasicProgressMonitor());
            Map<Object, Rectangle2D> boxes = new HashMap<>();
            nodes.forEach((id, node) ->
                    boxes.put(id, new Rectangle2D(node.getX(), node.getY(), node.getWidth(), node.getHeight())));
            Map<Link, List<Point2D>> routes = new HashMap<>();
            edges.forEach(
                    (link, edge) -> routes.put(link, route(edge.getSections().get(0))));
            return new Placement(boxes, routes, graph.getWidth(), graph.getHeight(), room, sideways);
        }

        private static ElkNode emptyGraph(double aspect, boolean sideways) {
            LayoutMetaDataService.getInstance(); // Registers the options' defaults.
            ElkNode graph = ElkGraphUtil.createGraph();
            graph.setProperty(CoreOptions.ALGORITHM, LayeredOptions.ALGORITHM_ID);
            graph.setProperty(LayeredOptions.DIRECTION, sideways ? Direction.RIGHT : Direction.DOWN);
            graph.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.POLYLINE);
            // Parts that are not connected are packed into the shape of the room.
            graph.setProperty(LayeredOptions.ASPECT_RATIO, aspect);
            graph.setProperty(LayeredOptions.CONSIDER_MODEL_ORDER_STRATEGY, OrderingStrategy.PREFER_NODES);
            graph.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.GREEDY_MODEL_ORDER);
            graph.setProperty(LayeredOptions.CROSSING_MINIMIZATION_SEMI_INTERACTIVE, true);
            graph.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED);
            graph.setProperty(LayeredOptions.SPACING_NODE_NODE, 12.0);
            graph.setProperty(LayeredOptions.SPACING_EDGE_NODE, 16.0);
            graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, sideways ? 30.0 : 22.0);
            return graph;
        }

        private static List<Point2D> route(ElkEdgeSection section) {
            List<Point2D> points = new ArrayList<>();
            points.add(new Point2D(section.getStartX(), section.getStartY()));
            section.getBendPoints().forEach(bend -> points.add(new Point2D(bend.getX(), bend.getY())));
            points.add(new Point2D(section.getEndX(), section.getEndY()));
            return points.stream().distinct().toList();
        }
    }
}
