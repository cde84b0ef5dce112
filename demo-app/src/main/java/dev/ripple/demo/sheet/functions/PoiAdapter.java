package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.SheetFunction.MANY;
import static dev.ripple.demo.sheet.functions.SheetFunction.general;

import dev.ripple.demo.sheet.value.Day;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.apache.poi.ss.formula.CacheAreaEval;
import org.apache.poi.ss.formula.OperationEvaluationContext;
import org.apache.poi.ss.formula.atp.AnalysisToolPak;
import org.apache.poi.ss.formula.eval.AreaEval;
import org.apache.poi.ss.formula.eval.BlankEval;
import org.apache.poi.ss.formula.eval.BoolEval;
import org.apache.poi.ss.formula.eval.ErrorEval;
import org.apache.poi.ss.formula.eval.FunctionEval;
import org.apache.poi.ss.formula.eval.MissingArgEval;
import org.apache.poi.ss.formula.eval.NumberEval;
import org.apache.poi.ss.formula.eval.StringEval;
import org.apache.poi.ss.formula.eval.ValueEval;
import org.apache.poi.ss.formula.function.FunctionMetadata;
import org.apache.poi.ss.formula.function.FunctionMetadataRegistry;
import org.apache.poi.ss.formula.functions.FreeRefFunction;
import org.apache.poi.ss.formula.ptg.Ptg;
import org.apache.poi.ss.usermodel.FormulaError;

/**
 * Calls a function of Apache POI. The arguments are read and coerced here first, so POI sees only plain values and
 * cannot catch what a read throws.
 *
 * @param parameters has a letter for each, and the last repeats: N for a number, S for a {@link Call#strictNumber}, D
 *     for a date, B for a truth value, T for text,  M for a range or a number, and A for an array
 */
record PoiAdapter(String name, String parameters, Function<ValueEval[], ValueEval> function)
        implements SheetFunction.Body {
    /** The most arguments in the old file format, which POI's metadata describes. */
    private static final int MANY_IN_XLS = 30;

    static SheetFunction classic(String name) {
        FunctionMetadata metadata = FunctionMetadataRegistry.getFunctionByName(name);
        boolean many = metadata.getMaxParams() == MANY_IN_XLS;

        var parameters = new StringBuilder();
        for (byte kind : metadata.getParameterClassCodes()) {
            parameters.append(kind == Ptg.CLASS_VALUE ? 'N' : many ? 'M' : 'A');
        }
        var function = FunctionEval.getBasicFunction(metadata.getIndex());
        return general(
                metadata.getMinParams(),
                many ? MANY : metadata.getMaxParams(),
                new PoiAdapter(
                        name,
                        Objects.requireNonNullElse(PoiFunctions.parameters(name), parameters.toString()),
                        arguments -> function.evaluate(arguments, 0, 0)));
    }

    static SheetFunction newer(String name, String parameters) {
        FreeRefFunction function = AnalysisToolPak.instance.findFunction(PoiFunctions.source(name));
        return general(
                (int) parameters.chars().filter(Character::isUpperCase).count(),
                parameters.length(),
                new PoiAdapter(
                        name,
                        parameters,
                        arguments -> function.evaluate(
                                arguments, new OperationEvaluationContext(null, null, 0, 0, 0, null))));
    }

    @Override
    public Operand apply(Call call) {
        var operands = new ArrayList<Operand>();
        for (int index = 0; index < call.count(); index++) {
            operands.addAll(Operands.parts(read(call, index)));
        }
        ValueEval[] arguments = toPoi(call, PoiFunctions.complete(name, operands));
        ValueEval result;
        try {
            result = function.apply(arguments);
        } catch (RuntimeException refusal) {
            return ErrorCode.NUM.because(name + " cannot work with these arguments.");
        }
        return result instanceof AreaEval array
                ? Matrix.of(
                        array.getHeight(),
                        array.getWidth(),
                        (row, column) -> fromPoi(array.getRelativeValue(row, column)))
                : fromPoi(result);
    }

    private Operand read(Call call, int index) {
        char kind = parameters.charAt(Math.min(index, parameters.length() - 1));
        return switch (Character.toUpperCase(kind)) {
            case 'N' -> bounded(call.number(index), index);
            case 'S' -> bounded(call.strictNumber(index), index);
            case 'D' ->
                Value.of((double) Day.of(
                                DateFunctions.checked(call, call.number(index)),
                                call.context().from1904())
                        .serial(false));
            case 'B' -> new Value.Logical(call.truth(index));
            case 'T' -> new Value.Text(call.text(index));

            case 'M' -> call.operand(index) instanceof Value ? Value.of(call.number(index)) : call.operand(index);
            default -> call.array(index);
        };
    }

    private Value bounded(double number, int index) {
        if (Math.abs(number) > PoiFunctions.largest(name, index)) {
            throw new Failure(ErrorCode.NUM, "Argument " + (index + 1) + " of " + name + " is too large.");
        }
        return Value.of(number);
    }

    /** Whole columns are cut off below the data, all at the same row so that they still pair up. */
    private ValueEval[] toPoi(Call call, List<Operand> operands) {
        var copies = new ArrayList<Operand>();
        int rows = 1;
        long held = 0;
        for (Operand operand : operands) {
            Operand copy = operand instanceof Table ? Operands.matrix(operand) : operand;
            if (copy instanceof Matrix matrix) {
                rows = Math.max(rows, operand instanceof Area ? matrix.storedRows() : matrix.height());
                held += (long) rows * matrix.width();
                LimitException.refuseIf(held > PoiFunctions.mostValues(name));
            }
            copies.add(copy);
        }
        call.spend(8 * held + 64);
        int height = rows;
        return copies.stream()
                .map(copy -> copy instanceof Matrix matrix
                        ? toPoi(matrix, Math.min(height, matrix.height()))
                        : copy instanceof Value.Blank ? MissingArgEval.instance : toPoi((Value) copy))
                .toArray(ValueEval[]::new);
    }

    private static ValueEval toPoi(Matrix matrix, int height) {
        int width = matrix.width();
        LimitException.refuseIf((long) height * width > Matrix.MOST_VALUES);
        var values = new ValueEval[height * width];
        Arrays.setAll(values, at -> toPoi(matrix.get(at / width, at % width)));
        return new CacheAreaEval(0, 0, height - 1, width - 1, values);
    }

    private static ValueEval toPoi(Value value) {
        if (value instanceof Value.Numeric number) {
            return new NumberEval(number.number());
        }
        if (value instanceof Value.Logical truth) {
            return BoolEval.valueOf(truth.truth());
        }
        if (value instanceof Value.Fault fault) {
            Failure.raise(ErrorCode.parse(fault.text()).isEmpty() ? fault : null);
            return ErrorEval.valueOf(FormulaError.forString(fault.text()).getCode());
        }
        return value instanceof Value.Text ? new StringEval(value.text()) : BlankEval.instance;
    }

    private Value fromPoi(ValueEval value) {
        if (value instanceof NumberEval number) {
            return Value.of(number.getNumberValue());
        }
        if (value instanceof BoolEval truth) {
            return new Value.Logical(truth.getBooleanValue());
        }
        if (value instanceof ErrorEval error) {
            return ErrorCode.parse(error.getErrorString())
                    .orElse(ErrorCode.VALUE)
                    .because(name + " has no result for these arguments.");
        }
        return value instanceof StringEval text ? Coercion.bounded(text.getStringValue()) : Value.BLANK;
    }
}
