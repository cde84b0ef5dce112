package dev.ripple.demo.ui.graph;

import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.inspector.Cluster;
import dev.ripple.signals.NodeView;
import java.util.List;
import java.util.stream.IntStream;

/** A run of like cells in a column, which is drawn as one box. */
record FilledColumn(Sheet sheet, Range range, String name, String heading) implements Cluster {
    @Override
    public int size() {
        return range.height();
    }

    @Override
    public List<NodeView> sample(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> range.first().moved(Cluster.placeOf(index, count, size()), 0))
                .flatMap(cell -> sheet.node(cell).stream())
                .toList();
    }
}
