package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The places at which two tables both have a number, for correlation and straight lines. The first table is y. */
final class Pairs {
    private int count;
    private double meanX;
    private double meanY;
    private double squaresX;
    private double squaresY;
    private double products;

    private Pairs() {}

    private interface Visitor {
        void visit(double x, double y);
    }

    private static void forEach(Call call, int first, Visitor visitor) {
        Table ys = Operands.table(call.array(first));
        Table xs = Operands.table(call.array(first + 1));
        require(Operands.size(ys) == Operands.size(xs), ErrorCode.NOT_AVAILABLE, "The arrays differ in size.");
        Failure.raise(ys.summary().error());
        Failure.raise(xs.summary().error());
        Table others = xs instanceof Area area ? area.whole() : xs;
        ys.forEach((row, column, value) -> {
            long place = (long) row * ys.width() + column;
            Value other = others.get((int) (place / xs.width()), (int) (place % xs.width()));
            if (value instanceof Value.Numeric y && other instanceof Value.Numeric x) {
                visitor.visit(x.number(), y.number());
            }
        });
    }

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "CORREL", "PEARSON" -> of(Pairs::correlation);
            case "RSQ" -> of(pairs -> Math.pow(pairs.correlation(), 2));
            case "COVAR", "COVARIANCE.P" -> of(pairs -> pairs.productsOver(pairs.count));
            case "COVARIANCE.S" -> of(pairs -> pairs.productsOver(pairs.count - 1));
            case "SLOPE" -> of(pairs -> pairs.productsOver(pairs.squaresX));
            case "INTERCEPT" -> of(pairs -> pairs.lineAt(0));
            case "FORECAST", "FORECAST.LINEAR" ->
                numeric(3, 3, call -> read(call, 1).lineAt(call.number(0)));
            case "SUMX2MY2" -> sumOf((second, first) -> first * first - second * second);
            case "SUMX2PY2" -> sumOf((second, first) -> first * first + second * second);
            case "SUMXMY2" -> sumOf((second, first) -> (first - second) * (first - second));
            default -> null;
        };
    }

    private static SheetFunction of(ToDoubleFunction<Pairs> result) {
        return numeric(2, 2, call -> result.applyAsDouble(read(call, 0)));
    }

    private static SheetFunction sumOf(DoubleBinaryOperator term) {
        return numeric(2, 2, call -> {
            var terms = new DoubleSummaryStatistics();
            forEach(call, 0, (x, y) -> terms.accept(term.applyAsDouble(x, y)));
            require(terms.getCount() > 0, ErrorCode.DIV_ZERO, "There are no pairs of numbers.");
            return terms.getSum();
        });
    }

    private static Pairs read(Call call, int first) {
        return call.once(Pairs.class, () -> {
            var pairs = new Pairs();
            forEach(call, first, pairs::add);
            return pairs;
        });
    }

    private void add(double x, double y) {
        double fromX = x - meanX;
        double fromY = y - meanY;
        count++;
        meanX += fromX / count;
        meanY += fromY / count;
        squaresX += fromX * (x - meanX);
        squaresY += fromY * (y - meanY);
        products += fromX * (y - meanY);
    }

    private double correlation() {
        return productsOver(Math.sqrt(squaresX * squaresY));
    }

    private double lineAt(double x) {
        return meanY + productsOver(squaresX) * (x - meanX);
    }

    private double productsOver(double divisor) {
        require(divisor > 0, ErrorCode.DIV_ZERO, "There are too few pairs of numbers, or they do not vary.");
        return products / divisor;
    }
}
