package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.formula.Operator;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.stream.Stream;

/** Operands that operators combine from left to right. */
final class OperatorChain implements Code {
    private final Code first;
    private final Operator[] operators;
    private final Code[] operands;

    OperatorChain(Code first, Operator[] operators, Code[] operands) {
        this.first = first;
        this.operators = operators;
        this.operands = operands;
    }

    @Override
    public Operand evaluate(EvalContext context, Scope scope) {
        if (operators[0].joinsReferences()) {
            Operand result = first.evaluate(context, scope);
            for (int step = 0; step < operators.length; step++) {
                result = References.join(operators[step], result, operands[step].evaluate(context, scope));
            }
            return result;
        }
        Operand result = term(first, context, scope);
        for (int step = 0; step < operators.length; step++) {
            Operand next = term(operands[step], context, scope);
            result = result instanceof Value a && next instanceof Value b
                    ? Operators.apply(operators[step], a, b, context)
                    : applyToEach(operators[step], result, next, context);
        }
        return result;
    }

    /** In an old plain formula a range stands for one of its cells, but an array is still an array. */
    private static Operand term(Code code, EvalContext context, Scope scope) {
        if (code instanceof References.Cell cell) {
            return cell.value(context);
        }
        Operand operand = code.evaluate(context, scope);
        if (operand instanceof Value) {
            return operand;
        }
        return scope.arrays() || operand instanceof Matrix
                ? Operands.values(operand)
                : Operands.single(operand, context);
    }

    private static Operand applyToEach(Operator operator, Operand left, Operand right, EvalContext context) {
        return Matrix.over(
                Stream.of(left, right)
                        .filter(Matrix.class::isInstance)
                        .map(Matrix.class::cast)
                        .toList(),
                (row, column) -> Operators.apply(
                        operator, Operands.element(left, row, column), Operands.element(right, row, column), context));
    }
}
