package dev.ripple.demo.sheet.functions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.Cells;
import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.SheetBuilder;
import dev.ripple.demo.sheet.book.WorkbookBuilder;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Formula;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The table of signatures decides where a formula may spill and where it shows @, so it must match the functions. */
class SignatureTest {
    private static final List<String> ARGUMENTS =
            List.of("1", "2", "A2", "A1:A3", "A1:A3", "A1:B3", "A1:A3*1", "{1;2}", "A1:B1");

    @Test
    void hintsFollowTheArguments() {
        Signature signature = Signature.of("sumifs").orElseThrow();
        assertThat(signature).hasToString("SUMIFS(values, range1, criterion1, [range2, criterion2], ...)");
        assertThat(IntStream.range(0, 7).map(signature::parameterAt)).containsExactly(0, 1, 2, 3, 4, 3, 4);
        assertThat(Signature.of("ABS").orElseThrow().parameterAt(1)).isEqualTo(-1);
    }

    @Test
    void eachHasAParameterForEveryArgumentOfItsFunction() {
        for (Signature signature : Signature.all()) {
            Functions.named(signature.name())
                    .ifPresentOrElse(
                            function -> {
                                int most = function.mostArguments();
                                assertThat(most == 0 || signature.parameterAt(most - 1) >= 0)
                                        .as("%s", signature)
                                        .isTrue();
                                assertThat(most == SheetFunction.MANY || signature.parameterAt(most) < 0)
                                        .as("%s", signature)
                                        .isTrue();
                            },
                            () -> assertThat(signature.name()).isIn("LET", "LAMBDA"));
        }
    }

    @Test
    void aPlainFormulaMeansWhatItIsShownAsAndNoSpillIsMissed() {
        var random = new Random(5);
        var faults = new TreeSet<String>();
        for (Signature signature : Signature.all()) {
            SheetFunction function = Functions.named(signature.name()).orElse(null);
            for (int round = 0; function != null && !signature.name().startsWith("RAND") && round < 8; round++) {
                int extra = Math.min(function.mostArguments() - function.fewestArguments(), 4);
                int count = function.fewestArguments() + random.nextInt(extra + 1) / function.step() * function.step();
                String call = Stream.generate(() -> ARGUMENTS.get(random.nextInt(ARGUMENTS.size())))
                        .limit(count)
                        .collect(Collectors.joining(",", signature.name() + "(", ")"));
                // The text does not tell whether an array in a later test is reached.
                if (!call.matches("(IFS|SWITCH)\\(.*\\{.*")) {
                    check(round % 2 == 0 ? "=" + call : "=SUM(1*" + call + ")", faults);
                }
            }
        }
        assertThat(faults).isEmpty();
    }

    private static void check(String formula, Set<String> faults) {
        Address home = Address.of("D2");
        var builder = new WorkbookBuilder();
        SheetBuilder sheet = builder.addSheet(0, "Test");
        for (int at = 0; at < 6; at++) {
            sheet.put(new Address(at % 3, at / 3), Content.Constant.of(Value.of(1 + at % 4)));
        }
        sheet.put(home, Content.Computed.of(formula, home, Content.Mode.PLAIN));
        Cells cells = Cells.of(builder.build(false, 1));
        String shown = cells.input("D2");
        String old = cells.text("D2");
        cells.enter("D2", "").enter("D2", shown);
        if (!cells.text("D2").equals(old) || cells.sheet().spill(home).isPresent()) {
            faults.add(shown + " was " + old + " and is " + cells.text("D2"));
        }
        Shape shape = Program.compile(Formula.parse(formula, home)).shape(NameLookup.NONE);
        String size = cells.enter("D2", "=LET(v," + formula.substring(1) + ",ROWS(v)*100+COLUMNS(v))")
                .text("D2");
        if (!size.startsWith("#")
                && ((!shape.tall() && !size.startsWith("1")) || (!shape.wide() && !size.endsWith("01")))) {
            faults.add(formula + " has the size " + size);
        }
    }
}
