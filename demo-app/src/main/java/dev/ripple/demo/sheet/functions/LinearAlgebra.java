package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.general;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.DecompositionSolver;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.jspecify.annotations.Nullable;

/** Functions of matrices, and the straight line or plane that fits some points best. */
final class LinearAlgebra {
    private LinearAlgebra() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "MMULT" -> general(2, 2, LinearAlgebra::product);
            case "MDETERM" -> numeric(1, 1, call -> decomposed(call).getDeterminant());
            case "MINVERSE" -> general(1, 1, LinearAlgebra::inverse);
            case "TREND" -> general(1, 4, LinearAlgebra::trend);
            default -> null;
        };
    }

    private static RealMatrix numbers(Matrix array) {
        Summary summary = array.summary();
        Failure.raise(summary.error());
        require(summary.numbers() == Operands.size(array), ErrorCode.VALUE, "The array must hold only numbers.");
        LimitException.refuseIf(summary.numbers() > Matrix.MOST_VALUES);
        var numbers = new Array2DRowRealMatrix(array.height(), array.width());
        array.forEach((row, column, value) -> numbers.setEntry(row, column, ((Value.Numeric) value).number()));
        return numbers;
    }

    private static Matrix values(RealMatrix numbers) {
        return Matrix.of(
                numbers.getRowDimension(),
                numbers.getColumnDimension(),
                (row, column) -> Value.of(numbers.getEntry(row, column)));
    }

    private static Operand product(Call call) {
        Matrix left = call.matrix(0);
        Matrix right = call.matrix(1);
        RealMatrix first = numbers(left);
        RealMatrix second = numbers(right);
        require(
                left.width() == right.height(),
                ErrorCode.VALUE,
                "The first array needs a column for each row of the second.");
        LimitException.refuseIf(Operands.size(left) * right.width() > ArrayBroadcast.MOST_STEPS);
        return Matrix.of(left.height(), right.width(), (row, column) -> {
            double sum = 0;
            for (int at = 0; at < left.width(); at++) {
                sum += first.getEntry(row, at) * second.getEntry(at, column);
            }
            return Value.of(sum);
        });
    }

    private static LUDecomposition decomposed(Call call) {
        Matrix array = call.matrix(0);
        RealMatrix numbers = numbers(array);
        require(numbers.isSquare(), ErrorCode.VALUE, "The array needs as many rows as columns.");
        LimitException.refuseIf(Operands.size(array) > 1 << 16);
        // The library's own threshold would take a matrix of small numbers for one of zeros.
        return new LUDecomposition(numbers, Double.MIN_NORMAL);
    }

    private static Operand inverse(Call call) {
        DecompositionSolver solver = decomposed(call).getSolver();
        require(solver.isNonSingular(), ErrorCode.NUM, "The matrix has no inverse.");
        return values(solver.getInverse());
    }

    /** Known xs of the shape of the ys are one variable. Otherwise each of their columns, or rows, is one. */
    private static Operand trend(Call call) {
        Matrix ys = call.matrix(0);
        Matrix xs = call.isOmitted(1)
                ? Matrix.of(ys.height(), ys.width(), (row, column) -> Value.of(row * ys.width() + column + 1))
                : call.matrix(1);
        Matrix asked = call.isOmitted(2) ? xs : call.matrix(2);
        boolean intercept = call.isOmitted(3) || call.truth(3);
        RealVector known = numbers(Matrix.column(ys.toList())).getColumnVector(0);
        if (Operands.sameShape(xs, ys)) {
            RealVector fitted =
                    fit(known, numbers(Matrix.column(xs.toList())), numbers(Matrix.column(asked.toList())), intercept);
            return Matrix.of(
                    asked.height(),
                    asked.width(),
                    (row, column) -> Value.of(fitted.getEntry(row * asked.width() + column)));
        }
        boolean across = ys.width() > 1;
        RealMatrix points = numbers(xs.transposedIf(across));
        RealMatrix wanted = numbers(asked.transposedIf(across));
        require(
                Operands.isVector(ys)
                        && points.getRowDimension() == known.getDimension()
                        && wanted.getColumnDimension() == points.getColumnDimension(),
                ErrorCode.REF,
                "The arrays do not fit each other.");
        return values(new Array2DRowRealMatrix(
                        fit(known, points, wanted, intercept).toArray()))
                .transposedIf(across);
    }

    /** Each variable is measured from its mean and scaled, as dates beside small numbers would cost digits. */
    private static RealVector fit(RealVector ys, RealMatrix points, RealMatrix wanted, boolean intercept) {
        int variables = points.getColumnDimension();
        LimitException.refuseIf((long) ys.getDimension() * variables * variables > 1 << 24);
        for (int variable = 0; variable < variables; variable++) {
            double centre = intercept ? mean(points.getColumnVector(variable)) : 0;
            double size = points.getColumnVector(variable).mapSubtract(centre).getLInfNorm();
            for (RealMatrix each : List.of(points, wanted)) {
                each.setColumnVector(
                        variable,
                        each.getColumnVector(variable).mapSubtract(centre).mapDivide(size == 0 ? 1 : size));
            }
        }
        double level = intercept ? mean(ys) : 0;
        return wanted.operate(new SingularValueDecomposition(points).getSolver().solve(ys.mapSubtract(level)))
                .mapAdd(level);
    }

    private static double mean(RealVector numbers) {
        return Arrays.stream(numbers.toArray()).average().orElseThrow();
    }
}
