package dev.ripple.demo.sheet.functions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.demo.sheet.Cells;
import dev.ripple.demo.sheet.book.HiddenRows;
import dev.ripple.demo.sheet.book.SheetLayout;
import dev.ripple.demo.sheet.book.WorkbookBuilder;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Formula;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.signals.DoubleVar;
import dev.ripple.signals.Effect;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What functions read, and so when they run again. */
class DependenciesTest {
    private final Cells cells = Cells.empty().enter("A1", "1").enter("A2", "2").enter("A3", "3");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A4 | =INDEX(A:A,2)              | 2
            A1 | =ROW(A1)                   | 1
            A4 | =ROWS(A:A)                 | 1048576
            A4 | =IF(A1=1,A2,A4)            | 2
            A4 | =CHOOSE(2,A4,A3)           | 3
            A4 | =IFERROR(A1,A4)            | 1
            A4 | =OFFSET(A4,-1,0)           | 3
            B3 | =VLOOKUP(2,A1:B3,2,FALSE)  | 0
            B3 | =XLOOKUP(2,A:A,B:B)        | 0
            B3 | =SUMIF(A:A,2,B:B)          | 0
            """)
    void aCellThatIsNamedButNotReadMakesNoCycle(String cell, String formula, String result) {
        assertThat(cells.enter(cell, formula).text(cell)).isEqualTo(result);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=IFERROR(A4,0)",
                "=ISERROR(A4)",
                "=COUNT(A:A)",
                "=SUMSQ(A:A)",
                "=COUNTIF(A:A,1)",
                "=MATCH(1,A:A,0)"
            })
    void noFunctionHidesACycle(String formula) {
        assertThat(cells.enter("A4", formula).text("A4")).isEqualTo("#CYCLE!");
    }

    @Test
    void functionsOfOneRangeKeepTheirResultsApart() {
        cells.enter("B1", "=MIN(A1:A3)").enter("B2", "=MAX(A1:A3)");
        assertThat(List.of(cells.text("B1"), cells.text("B2"))).containsExactly("1", "3");
    }

    @Test
    void aLookupFollowsTheCellThatItFoundAndNoOtherResult() {
        cells.enter("B2", "two").enter("D1", "=VLOOKUP(2,A1:B3,2,FALSE)");
        assertThat(cells.text("D1")).isEqualTo("two");
        assertThat(cells.enter("B3", "three").text("D1")).isEqualTo("two");
        assertThat(cells.recomputed()).isEmpty();
        assertThat(cells.enter("B2", "deux").text("D1")).isEqualTo("deux");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            =OR()             | OR takes at least 1 argument, not 0
            =PI(1)            | PI takes 0 arguments, not 1
            =IF(1,2,3,4)      | IF takes at most 3 arguments, not 4
            =COUNTIFS(A1,1,B1) | in pairs
            =ACOS(1,2)        | ACOS takes 1 argument, not 2
            """)
    void theWrongNumberOfArgumentsIsRefusedAndChangesNothing(String formula, String message) {
        assertThatThrownBy(() -> cells.enter("A1", formula))
                .isInstanceOf(FormulaException.class)
                .hasMessageContaining(message);
        assertThat(cells.input("A1")).isEqualTo("1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=WEBSERVICE(A1)", "=IFERROR(SHEET(),1)", "=CELL(\"row\")", "=BETADIST(1,2,3)"})
    void whatCannotRunIsKnownBeforeItRuns(String formula) {
        assertThat(Program.compile(Formula.parse(formula, Address.A1)).obstacle(NameLookup.NONE))
                .isPresent();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=ROUND(A1*1,2)",
                "=SIGN(SIGN(SIGN(SIGN(A1))))",
                "=MEDIAN(MEDIAN(MEDIAN(A1)))",
                "=VLOOKUP(1,A$1:A1,1,0)"
            })
    void aLongChainOfCallsFitsOnAStackOfOneMegabyte(String formula) throws Exception {
        var reading = new FutureTask<>(() -> {
            Cells chain = Cells.empty().enter("A1", "1");
            chain.sheet().enter(Range.of("A2:A3000"), Address.of("A2"), formula);
            return chain.text("A3000");
        });
        new Thread(null, reading, "small stack", 1 << 20).start();
        assertThat(reading.get()).isEqualTo("1");
    }

    @Test
    void timersAndTheMouseAreSignals() {
        try (VirtualTime time = VirtualTime.install()) {
            DoubleVar x = DoubleVar.of(5);
            cells.workbook().goLive(x::getAsDouble, () -> 7);
            cells.enter("B1", "=TIMER(2)&\" \"&MOUSEX()&\" \"&MOUSEY()");
            var seen = new ArrayList<String>();
            try (Effect watching = Effect.of(() -> seen.add(cells.text("B1")))) {
                time.advance(Duration.ofSeconds(3));
                x.set(6);
            }
            assertThat(seen).containsExactly("0 5 7", "1 5 7", "1 6 7");
        }
    }

    @ParameterizedTest
    @CsvSource({"9, false, 7", "109, false, 5", "9, true, 5"})
    void subtotalsPassOverFilteredRowsAndIfAskedOverHiddenOnes(int function, boolean filtered, String total) {
        var builder = new WorkbookBuilder();
        builder.addSheet(0, "List")
                .layout(SheetLayout.PLAIN.with(new HiddenRows(Set.of(1), filtered ? Set.of(1) : Set.of())));
        Cells list = Cells.of(builder.build(false, 1))
                .enter("A1", "1")
                .enter("A2", "2")
                .enter("A3", "4");
        assertThat(list.enter("B1", "=SUBTOTAL(" + function + ",A:A)").text("B1"))
                .isEqualTo(total);
    }

    @Test
    void datesFollowTheCalendarOfTheWorkbook() {
        var builder = new WorkbookBuilder();
        builder.addSheet(0, "Mac");
        Cells mac = Cells.of(builder.build(true, 1));
        mac.enter(
                "A1",
                "=TEXTJOIN(\" \",TRUE,DATE(1904,1,2),YEAR(0),WEEKDAY(0),\"1904-01-03\"+0,WORKDAY(0,1),DAYS360(0,31))");
        assertThat(mac.text("A1")).isEqualTo("1 1904 6 2 3 30");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            =DATE(2024,1,31)+1                | 2024-02-01
            =TIME(9,30,0)                     | 09:30:00
            =DATE(2024,1,31)-DATE(2024,1,1)   | 30
            """)
    void aDateIsShownAsOne(String formula, String shown) {
        assertThat(cells.enter("B1", formula).sheet().text(Address.of("B1"))).isEqualTo(shown);
    }
}
