package dev.ripple.demo.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SortAndFindTest extends Bench {
    private final FindReplace finder = session.finder();

    @Test
    void aSortTakesWholeRowsAndLeavesHeadingsAndTotals() {
        given("Item|Price|Twice", "pear|3|=B2*2", "Apple|1|=B3*2", "fig||=B4*2", "date|2|=B5*2", "All|=SUM(B2:B5)");
        select("B3");
        session.sorting().sort(true);
        assertThat(shown("A1", "A2", "A3", "A4", "A5", "A6"))
                .containsExactly("Item", "pear", "date", "Apple", "fig", "All");
        assertThat(shown("C2", "C3", "C4", "B6")).containsExactly("6", "4", "2", "6");
        select("A:A");
        session.sorting().sort(false);
        assertThat(shown("A2", "A3", "A4", "A5", "B2")).containsExactly("Apple", "date", "fig", "pear", "1");
    }

    @Test
    void kindsOfValuesComeInExcelsOrderAndHiddenRowsStay() {
        given("=1/0", "TRUE", "hidden", "ab", "a c", "10", "9");
        hideRows(Set.of(2));
        session.sorting().sort(new SortActions.Order(Range.of("A1:A7"), false, 0, false));
        assertThat(shown("A1", "A2", "A3", "A4", "A5", "A6", "A7"))
                .containsExactly("9", "10", "hidden", "a c", "ab", "TRUE", "#DIV/0!");
    }

    @Test
    void findingGoesRoundTheSheetsBothWays() {
        given("a.b|x", "A.B|=\"a\"&\".b\"", "aXb");
        viewState.workbook().addSheet("Other").enter(Address.of("C3"), "a.b!");
        finder.sought.set("a.b");
        assertThat(stops(1, 2)).containsExactly("A2", "A1");
        finder.allSheets.set(true);
        finder.inResults.set(true);
        assertThat(stops(-1, 3)).containsExactly("C3", "B2", "A2");
        finder.matchCase.set(true);
        finder.wholeCell.set(true);
        assertThat(stops(1, 2)).containsExactly("B2", "A1");
        finder.sought.set("absent");
        finder.find(1);
        assertThat(finder.outcome()).isEqualTo("Not found");
    }

    @Test
    void replacingAllIsOneStepThatSparesHiddenRowsAndMakesNoFormula() {
        given("1 kg|=LEN(\" kg\")", "2 kg", " kg=1+1");
        hideRows(Set.of(1));
        finder.sought.set(" kg");
        finder.replaceAll();
        assertThat(Stream.of("A1", "B1", "A2", "A3").map(this::input))
                .containsExactly("1", "=LEN(\"\")", "2 kg", "'=1+1");
        assertThat(finder.outcome()).isEqualTo("Replaced in 3 cells");
        edits.undo();
        assertThat(shown("A1", "B1")).containsExactly("1 kg", "3");
    }

    @Test
    void aReplacementThatBreaksAFormulaChangesNothing() {
        given("(a)|=(1+2)");
        finder.sought.set("(");
        finder.replaceAll();
        assertThat(notice()).contains("B1", "malformed");
        assertThat(input("A1")).isEqualTo("(a)");
    }

    private List<String> stops(int direction, int count) {
        return Stream.generate(() -> {
                    finder.find(direction);
                    return selected();
                })
                .limit(count)
                .toList();
    }
}
