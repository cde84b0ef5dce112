package dev.ripple.demo.sheet.functions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Formula;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Target;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A column of n formulas over n rows reads far fewer than n² values. Column A counts up, and column B has 3 values. */
class SharingTest {
    private static final int ROWS = 4_000;

    private final Map<List<Object>, Object> digests = new HashMap<>();
    private long reads;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=VLOOKUP(A1,$A$1:$B$4000,2,FALSE)",
                "=MATCH(A1+0.5,$A$1:$A$4000)",
                "=XLOOKUP(A1+0.5,$A$1:$A$4000,$B$1:$B$4000,,-1)",
                "=COUNTIF($A$1:$A$4000,\"<\"&A1)",
                "=COUNTIF($B$1:B1,B1)",
                "=COUNTIF(A1:A$4000,A1)",
                "=SUMIF($B$1:$B$4000,B1,$A$1:$A$4000)",
                "=SUMIF($B$1:B1,B1,$A$1:A1)",
                "=SUMIFS($A$1:$A$4000,$B$1:$B$4000,B1,$A$1:$A$4000,A1)",
                "=SUMIF($A$1:$A$4000,\"<=\"&A1,$B$1:$B$4000)",
                "=SUMIF($A$1:A1,\">\"&A1/2,$B$1:B1)",
                "=SUMIF($A$1:$A$4000,\"<>\"&A1,$B$1:$B$4000)",
                "=MAXIFS($A$1:$A$4000,$B$1:$B$4000,B1,$A$1:$A$4000,\"<\"&A1)",
                "=COUNTIFS($A$1:$A$4000,\">\"&A1/2,$A$1:$A$4000,\"<\"&A1)",
                "=COUNTIFS($A$1:$A$4000,\"<\"&A1,$B$1:$B$4000,\">=\"&B1)",
                "=RANK(A1,$A$1:$A$4000)",
                "=LARGE($A$1:$A$4000,A1)",
                "=MEDIAN($A$1:A1)",
                "=STDEV($A$1:$A$4000)",
                "=SUBTOTAL(3,$A$1:A1)"
            })
    void readsEachValueAFewTimes(String formula) {
        Program program = Program.compile(Formula.parse(formula, Address.of("D1")));
        for (int row = 0; row < ROWS; row++) {
            assertThat(program.run(siteAt(row), false)).isInstanceOf(Value.Numeric.class);
        }
        assertThat(reads).isLessThan(100L * ROWS);
    }

    private EvalContext siteAt(int row) {
        return (EvalContext) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {EvalContext.class},
                (context, method, arguments) -> switch (method.getName()) {
                    case "row" -> row;
                    case "column" -> 3;
                    case "from1904" -> false;
                    case "deeply" -> ((Supplier<?>) arguments[1]).get();
                    case "cell" -> read((int) arguments[0], (int) arguments[1]);
                    case "refer" -> new Counted(this, ((Target) arguments[0]).range());
                    default -> throw new UnsupportedOperationException(method.getName());
                });
    }

    private Value read(int row, int column) {
        reads++;
        return Value.of(column == 0 ? row + 1 : row % 3);
    }

    private record Counted(SharingTest test, @Override Range range) implements Area {
        @Override
        public String sheet() {
            return "Test";
        }

        @Override
        public Area at(Range other) {
            return new Counted(test, other);
        }

        @Override
        public Value get(int row, int column) {
            return test.read(range.first().row() + row, range.first().column() + column);
        }

        @Override
        public Table whole() {
            return this;
        }

        @Override
        public void forEach(Visitor visitor) {
            for (int at = 0; at < range.size(); at++) {
                visitor.visit(at / width(), at % width(), get(at / width(), at % width()));
            }
        }

        /** The model has its summaries ready, and these functions look in them only for errors. */
        @Override
        public Summary summary() {
            return new Summary();
        }

        @Override
        @SuppressWarnings("unchecked")
        public <T> T shared(Function<Table, T> digest) {
            List<Object> key = List.of(range, digest);
            if (!test.digests.containsKey(key)) {
                test.digests.put(key, digest.apply(this));
            }
            return (T) test.digests.get(key);
        }

        @Override
        public Operand spill() {
            throw new UnsupportedOperationException();
        }

        @Override
        public String formula(int row, int column) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Set<Address> subtotals() {
            return Set.of();
        }

        @Override
        public Set<Integer> hiddenRows(boolean byHandToo) {
            return Set.of();
        }
    }
}
