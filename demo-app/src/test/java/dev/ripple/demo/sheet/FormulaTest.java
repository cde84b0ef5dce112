package dev.ripple.demo.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripple.demo.sheet.formula.FormulaException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    private final Cells cells = Cells.empty()
            .enter("A1", "2")
            .enter("A2", "'3")
            .enter("A3", "TRUE")
            .enter("A4", "pear")
            .enter("B1", "5");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            =1+2*3                 | 7
            =(1+2)*3               | 9
            =10-4-3                | 3
            =2*3+4*5-6/2           | 23
            =-2^2                  | 4
            =0-2^2                 | -4
            =2^3^2                 | 64
            =2^-1                  | 0.5
            =50%*4                 | 2
            =4^50%                 | 2
            =1+2&3*4               | 312
            =1&2=12                | FALSE
            = 1.5e2 + .5           | 150.5
            =0.1+0.2               | 0.3
            =0.1+0.2-0.3           | 0
            =0.1+0.2=0.3           | TRUE
            =1/3                   | 0.333333333333333
            =10^20                 | 1E+20
            =-A9                   | 0
            =$a$1*b$1              | 10
            =A2+A3                 | 4
            =A9                    | 0
            =A9&"x"                | x
            =+A4                   | pear
            =--A3                  | 1
            ="a""b"&1.50           | a"b1.5
            ="10%"*10              | 1
            =A4="PEAR"             | TRUE
            =A9=""                 | TRUE
            =A9=0                  | TRUE
            =9<"1"                 | TRUE
            ="z">=FALSE            | FALSE
            =1<>2                  | TRUE
            =A4+1                  | #VALUE!
            =""+1                  | #VALUE!
            =@A1:A2                | #VALUE!
            =1/A9                  | #DIV/0!
            =0^-1                  | #DIV/0!
            =0^0                   | #NUM!
            =(-8)^0.5              | #NUM!
            =1e308*10              | #NUM!
            =#N/A+1/0              | #N/A
            =1&#REF!               | #REF!
            =nope                  | #NAME?
            =XFE1                  | #NAME?
            =NOPE(1)               | #NAME?
            =sum(A1:A4)            | 2
            =SUM(B4:A1,1)          | 8
            =SUM(A:B)              | 7
            =SUM($1:$2)            | 7
            =SUM(A2,A3)            | 0
            =IF(A1<B1,"yes",1/0)   | yes
            =IF(A9,1/0,7)          | 7
            =IF(0,1)               | FALSE
            =IF("true",1,2)        | 1
            =IF(A4,1,2)            | #VALUE!
            =IF(#N/A,1,2)          | #N/A
            =SUM("3",TRUE,,1;1)    | 6
            =SUM("pear")           | #VALUE!
            =SUM(1,1/0,#N/A)       | #DIV/0!
            """)
    void evaluatesByExcelsRules(String formula, String expected) {
        assertThat(cells.enter("Z99", formula).text("Z99")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            =1+          | 3 | the formula ends
            =(1+2        | 5 | ')'
            =1 2         | 3 | an operator
            =1+*2        | 3 | found '*'
            =1&"abc      | 3 | quotation mark
            =SUM(A1:)    | 8 | a value
            =SUM(A1:2)   | 8 | a reference
            =1+SUM()     | 3 | at least 1 argument
            =1e999       | 1 | too large
            """)
    void aMalformedFormulaIsRefusedWithItsPositionAndChangesNothing(String formula, int position, String message) {
        assertThatThrownBy(() -> cells.enter("A1", formula))
                .hasMessageContaining(message)
                .isInstanceOfSatisfying(
                        FormulaException.class,
                        refusal -> assertThat(refusal.position()).isEqualTo(position));
        assertThat(cells.text("A1")).isEqualTo("2");
    }

    @Test
    void theBranchThatIfDoesNotTakeIsNoDependencyAndNoCycle() {
        assertThat(cells.enter("C1", "=IF(A3,A1,B1+C1)").text("C1")).isEqualTo("2");
        assertThat(cells.enter("B1", "6").recomputed()).isEmpty();
        assertThat(cells.enter("A3", "FALSE").text("C1")).isEqualTo("#CYCLE!");
    }

    @Test
    void nestingAndLengthHaveStatedLimits() {
        assertThat(cells.enter("C1", "=" + "(".repeat(64) + "1" + ")".repeat(64))
                        .text("C1"))
                .isEqualTo("1");
        assertThat(cells.enter("C1", "=1" + "+1".repeat(4095)).text("C1")).isEqualTo("4096");
        assertThat(cells.enter("C1", "=" + "-".repeat(8001) + "1").text("C1")).isEqualTo("-1");
        assertThatThrownBy(() -> cells.enter("C1", "=" + "(".repeat(65) + "1" + ")".repeat(65)))
                .hasMessageContaining("64 deep");
        assertThatThrownBy(() -> cells.enter("C1", "=1" + "+1".repeat(4096))).hasMessageContaining("8192 characters");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,234.50             | 1234.5
            12,34,567            | 1234567
            -$5                  | -5
            (5.25)               | -5.25
            4.75-                | -4.75
            ３．５               | 3.5
            7 €                  | 7
            1.1%                 | 0.011
            true                 | TRUE
            1,5                  | 1,5
            1d                   | 1d
            NaN                  | NaN
            007                  | 007
            12345678901234567890 | 12345678901234567890
            =                    | =
            """)
    void typedTextIsANumberOnlyIfNothingIsLost(String typed, String shown) {
        assertThat(cells.enter("C1", typed).text("C1")).isEqualTo(shown);
    }
}
