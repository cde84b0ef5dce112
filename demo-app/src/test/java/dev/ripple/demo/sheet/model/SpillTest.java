package dev.ripple.demo.sheet.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.demo.sheet.Cells;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import dev.ripple.demo.sheet.value.Value;
import dev.ripple.signals.Effect;
import dev.ripple.signals.NodeView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SpillTest {
    private final Cells cells = Cells.empty();

    private List<String> texts(String... addresses) {
        return Stream.of(addresses).map(cells::text).toList();
    }

    private String reason(String address) {
        return ((Value.Fault) cells.value(address)).reason();
    }

    @Test
    void readersFollowASpillAsItGrowsShrinksAndIsBlockedAndNeverSeeAMix() {
        cells.enter("E1", "=SUM(B:B)")
                .enter("E2", "=SUM(B1#)")
                .enter("E3", "=B3")
                .enter("A1", "2");
        var seen = new ArrayList<List<String>>();
        try (Effect watching = Effect.of(() -> seen.add(texts("E1", "E2", "E3", "B3")))) {
            cells.enter("B1", "=SEQUENCE(A1)")
                    .enter("A1", "4")
                    .enter("B4", "9")
                    .enter("A1", "3")
                    .enter("B1", "");
        }
        assertThat(seen)
                .containsExactly(
                        List.of("0", "#REF!", "0", ""),
                        List.of("3", "3", "0", ""),
                        List.of("10", "10", "3", "3"),
                        List.of("#SPILL!", "#REF!", "0", ""),
                        List.of("15", "6", "3", "3"),
                        List.of("9", "#REF!", "0", ""));
    }

    @Test
    void onlyTheReadersOfAValueThatChangedRunAgain() {
        cells.enter("A1", "1")
                .enter("A2", "2")
                .enter("B1", "=A1:A2*2")
                .enter("D1", "=B1")
                .enter("D2", "=B2")
                .enter("D3", "=B3");
        cells.workbook().evaluate();
        assertThat(cells.enter("A2", "5").recomputed()).containsExactly("B1", "D2");
        assertThat(cells.enter("H9", "1").recomputed()).isEmpty();
    }

    @Test
    void eachNodeThatStandsForCellsIsTheOnlyOneAndHasTheirValue() {
        cells.enter("A2", "={1;2;3}").enter("B2", "5").enter("D1", "=SUMIF(A2:A4,1,B2:B4)+VLOOKUP(2,A2:B4,2,0)+A3");
        assertThat(cells.text("D1")).isEqualTo("7");
        var nodes = new LinkedHashSet<NodeView>();
        for (var open = new ArrayDeque<>(
                        List.of(cells.sheet().node(Address.of("D1")).orElseThrow()));
                !open.isEmpty(); ) {
            open.remove().inputs().stream().filter(nodes::add).forEach(open::add);
        }
        assertThat(nodes.stream()
                        .filter(node -> cells.workbook().placeOf(node).isPresent())
                        .map(NodeView::name))
                .containsExactlyInAnyOrder("A2:A4", "A2", "A3", "A4", "B2", "B3");
        assertThat(cells.sheet().node(Address.of("A3")).orElseThrow().lastValue())
                .isEqualTo(Value.of(2));
    }

    @Test
    void theErrorSaysWhatIsInTheWay() {
        cells.enter("A1", "=SEQUENCE(2,2)").enter("B2", "x").enter("D1048576", "={1;2}");
        assertThat(reason("A1")).isEqualTo("The result needs A1:B2, but B2 is not empty.");
        assertThat(reason("D1048576")).contains("does not fit");
        cells.enter("B2", "");
        assertThat(cells.sheet().spill(Address.of("B2"))).contains(Range.of("A1:B2"));
        cells.sheet().edit("Merge", sheet -> sheet.with(sheet.layout().withMerges(List.of(Range.of("B2:C2")))));
        assertThat(reason("A1")).contains("merged");
    }

    @Test
    void ofTwoSpillsThatCrossTheUpperWinsWhicheverCameFirst() {
        cells.enter("A2", "={1,2,3}").enter("B1", "={7;8;9}");
        assertThat(texts("A2", "B2", "C2")).containsExactly("#SPILL!", "8", "");
        assertThat(reason("A2")).contains("the result of B1");
    }

    @Test
    void readingAnEmptyCellThatTheResultDoesNotReachIsNoCycle() {
        cells.enter("A1", "=SEQUENCE(2,H1)").enter("H1", "=2+C2").enter("H2", "=SUM(A1:G9)");
        assertThat(texts("A1", "B2", "C2", "H1", "H2")).containsExactly("1", "4", "", "2", "10");
        cells.enter("H1", "=3+C2");
        assertThat(texts("A1", "B2", "H1")).containsExactly("#CYCLE!", "", "#CYCLE!");
        assertThat(reason("A1")).contains("A1", "C2", "H1").doesNotContain("(");
        assertThat(cells.enter("H1", "3").text("C2")).isEqualTo("6");
    }

    @Test
    void twoSpillsMayReadEachOthersSurroundings() {
        cells.enter("A5", "=LAMBDA(v,v)(C1:C9*2)").enter("C1", "=LAMBDA(v,v)(SEQUENCE(7)+B9)");
        assertThat(texts("C7", "A11", "A13")).containsExactly("7", "14", "0");
    }

    @Test
    void aNameThatBecomesARangeMakesItsFormulasSpill() {
        cells.enter("A1", "1").enter("A2", "2").enter("C1", "=rate*2").enter("D1", "=C2");
        cells.workbook().define("rate", "=Test!$A$1");
        assertThat(texts("C1", "D1")).containsExactly("2", "0");
        cells.workbook().define("rate", "=Test!$A$1:$A$2");
        assertThat(cells.text("D1")).isEqualTo("4");
        cells.workbook().undo();
        assertThat(cells.text("D1")).isEqualTo("0");
    }

    @Test
    void aNamedLambdaMayCallItselfAndMayBeDefinedAfterItsUse() {
        cells.enter("A1", "=IFERROR(Upto(B1),0)").enter("B1", "3");
        assertThat(reason("A1")).contains("no function UPTO");
        cells.workbook().define("Upto", "=LAMBDA(n,IF(n=1,1,VSTACK(Upto(n-1),n)))");
        assertThat(texts("A1", "A3", "A4")).containsExactly("1", "3", "");
        assertThat(cells.enter("B1", "400").text("A400")).isEqualTo("400");
        cells.enter("B1", "0");
        assertThat(reason("A1")).contains("10,000 deep");
    }

    @Test
    void aLongChainOfSpillsAndOfDeepRecursionsFitsOnTheStack() {
        cells.workbook().define("Down", "=LAMBDA(n,v,IF(n=0,v+1,Down(n-1,v)))");
        cells.enter("B1", "0").sheet().enter(Range.of("A2:A1500"), Address.of("A2"), "=Down(40,B1)+{0,0}");
        assertThat(cells.text("B1500")).isEqualTo("1499");
    }

    @Test
    void theSumOfALargeSpillNeedsNoSignalForEachCell() {
        cells.enter("A1", "=SEQUENCE(100000)").enter("C1", "=SUM(A:A)");
        assertThat(cells.text("C1")).isEqualTo("5000050000");
        assertThat(cells.sheet().node(Address.of("A50000"))).isEmpty();
    }

    @Test
    void anArrayInBracesFillsJustItsCellsAndStaysWhole() {
        cells.enter("A1", "1").enter("A2", "2").sheet().enter(Range.of("C1:D3"), Address.of("C1"), "{=A1:A2*5}");
        assertThat(texts("C1", "D2", "D3")).containsExactly("5", "10", "#N/A");
        assertThat(cells.enter("A2", "3").text("C2")).isEqualTo("15");
        assertThatThrownBy(() -> cells.enter("C2", "1")).hasMessageContaining("C1:D3");
        cells.sheet().shift(new Shift(Shift.Axis.ROWS, 0, 1));
        cells.sheet().paste(Range.of("E2"), cells.sheet().data(), Range.of("C2:D4"));
        assertThat(cells.input("F4")).isEqualTo("{=C2:C3*5}");
        assertThat(cells.enter("H1", "=ROWS(E2#)&F3").text("H1")).isEqualTo("375");
    }
}
