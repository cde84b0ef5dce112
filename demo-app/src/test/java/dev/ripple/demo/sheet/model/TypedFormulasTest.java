package dev.ripple.demo.sheet.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.Cells;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What typing a formula does besides giving its value. */
class TypedFormulasTest {
    private final Cells cells = Cells.empty()
            .enter("A1", "2024-01-15")
            .enter("A2", "2024-02-01")
            .enter("B1", "$2.50")
            .enter("B2", "$4.00")
            .enter("C1", "3");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            =A1+30           | 2024-02-14
            =A2-C1           | 2024-01-29
            =MAX(A:A)        | 2024-02-01
            =A2-A1           | 17
            =YEAR(A1)        | 2024
            =C1*B1           | $7.50
            =SUM(B1:B2)/2    | $3.25
            =B2/B1           | 1.6
            =COUNT(B1:B2)    | 2
            +C1+C1           | 6
            -C1              | -3
            -SUM(C1)*2       | -6
            +1-555-0100      | +1-555-0100
            - buy milk       | - buy milk
            '+C1             | +C1
            """)
    void shows(String typed, String expected) {
        assertThat(cells.enter("E1", typed).sheet().text(Address.of("E1"))).isEqualTo(expected);
    }

    @Test
    void anInheritedFormatStaysWithCopiesAndReachesSpilledCells() {
        cells.enter("E1", "=A1+1").enter("F1", "=SORT(A1:A2,,-1)").sheet().fill(Range.of("E1"), Range.of("E1:E2"));
        cells.sheet().shift(new Shift(Shift.Axis.COLUMNS, 1, 1));
        assertThat(Stream.of("F2", "G2").map(Address::of).map(cells.sheet()::text))
                .containsExactly("2024-02-02", "2024-01-15");
    }

    @Test
    void textThatLooksLikeASignedFormulaIsEditedAsText() {
        cells.sheet().paste(Address.of("E1"), List.of(List.of("+C1+C1")));
        assertThat(cells.text("E1")).isEqualTo("+C1+C1");
        assertThat(cells.input("E1")).isEqualTo("'+C1+C1");
    }
}
