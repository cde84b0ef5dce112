package dev.ripple.demo.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import javafx.scene.chart.ValueAxis;

/** An axis of numbers that shows given texts at given positions. It leaves out those that would overlap. */
final class LabelAxis extends ValueAxis<Number> {
    private static final double GAP = 12;

    private Map<Double, String> labels = Map.of();

    LabelAxis() {
        setAutoRanging(false);
        setMinorTickVisible(false);
        setTickMarkVisible(false);
    }

    void show(double lower, double upper, Map<Double, String> next) {
        setLowerBound(lower);
        setUpperBound(Math.max(lower, upper));
        if (!next.equals(labels)) {
            labels = next;
            invalidateRange();
            requestAxisLayout();
        }
    }

    @Override
    protected List<Number> calculateTickValues(double length, Object range) {
        var ticks = new ArrayList<Number>();
        double free = Double.NEGATIVE_INFINITY;
        for (double position : new TreeSet<>(labels.keySet()).subSet(getLowerBound(), getUpperBound())) {
            double middle = (position - getLowerBound()) / (getUpperBound() - getLowerBound()) * length;
            double half =
                    measureTickMarkLabelSize(getTickMarkLabel(position), 0).getWidth() / 2;
            if (middle - half >= free) {
                ticks.add(position);
                free = middle + half + GAP;
            }
        }
        return ticks;
    }

    @Override
    protected String getTickMarkLabel(Number position) {
        return labels.getOrDefault(position.doubleValue(), "");
    }

    @Override
    protected List<Number> calculateMinorTickMarks() {
        return List.of();
    }

    @Override
    protected Object getRange() {
        return labels;
    }

    @Override
    protected void setRange(Object range, boolean animate) {
        // Only an axis that ranges itself is told its range.
    }
}
