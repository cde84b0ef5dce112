package dev.ripple.demo.ui;

import java.util.List;
import java.util.Map;
import javafx.scene.chart.ValueAxis;

/** An axis of numbers that shows given texts at given positions. JavaFX leaves out those that would overlap. */
final class LabelAxis extends ValueAxis<Number> {
    private Map<Double, String> labels = Map.of();

    LabelAxis() {
        setAutoRanging(false);
        setMinorTickVisible(false);
        setTickMarkVisible(false);
    }

    void show(double lower, double upper, Map<Double, String> next) {
        setLowerBound(lower);
        setUpperBound(upper);
        if (!next.equals(labels)) {
            labels = next;
            invalidateRange();
            requestAxisLayout();
        }
    }

    @Override
    protected List<Number> calculateTickValues(double length, Object range) {
        return labels.keySet().stream()
                .filter(position -> position >= getLowerBound() && position <= getUpperBound())
                .sorted()
                .<Number>map(position -> position)
                .toList();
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
