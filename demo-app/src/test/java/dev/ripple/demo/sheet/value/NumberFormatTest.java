package dev.ripple.demo.sheet.value;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberFormatTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2.675       | 0.00                        | 2.68
            -0.004      | 0.00                        | 0.00
            0.5         | #.##                        | .5
            7           | #.##                        | 7.
            12.5        | .00                         | 12.50
            1.5         | ??0.0??                     | '  1.5  '
            1234567.891 | #,##0.0                     | 1,234,567.9
            5           | 0,000                       | 0,005
            1234567     | 0.0,,"M"                    | 1.2M
            1234567     | #,##0,                      | 1,235
            0.256       | 0.0%                        | 25.6%
            5551234567  | (000) 000-0000              | (555) 123-4567
            -5          | $0                          | -$5
            -5          | 0_);[Red](0)                | (5)
            5           | 0_);[Red](0)                | '5 '
            0           | 0;-0;"nil"                  | nil
            -5          | 0;;0                        | ''
            0           | _($* #,##0_);_($* (#,##0);_($* "-"??_);_(@_) | ' $-   '
            1500        | [>=1000]0.0,"k";0           | 1.5k
            -15         | [>=1000]0.0,"k";0           | -15
            -15         | [<0]"minus "0;0             | minus 15
            50          | [>100]"high";[<10]"low";"mid" | mid
            1234.5      | [$€-407] #,##0.00           | € 1,234.50
            12345       | 0.00E+00                    | 1.23E+04
            99999       | 0.00E+00                    | 1.00E+05
            0.00012     | 0.0e-0                      | 1.2e-4
            12345       | ##0.0E+0                    | 12.3E+3
            999999      | ##0.0E+0                    | 1.0E+6
            5.25        | # ?/?                       | 5 1/4
            0.75        | # ?/?                       | ' 3/4'
            3.14159     | # ???/???                   | '3  16/113'
            5.3         | # ??/??                     | '5  3/10'
            2           | # ?/?                       | '2    '
            0.99        | # ?/?                       | '1    '
            -1.5        | ?/?                         | -3/2
            2.3         | # ?/8                       | 2 2/8
            0.3         | ?/10                        | 3/10
            12.5        | General" kg"                | 12.5 kg
            45322       | dddd, mmmm d, yyyy          | Wednesday, January 31, 2024
            45322       | [$-409]DD-MMM-YY;@          | 31-Jan-24
            0           | yyyy-mm-dd                  | 1900-01-00
            59          | yyyy-mm-dd                  | 1900-02-28
            60          | yyyy-mm-dd                  | 1900-02-29
            61          | yyyy-mm-dd ddd              | 1900-03-01 Thu
            45322.5625  | m/d/yy h:mm AM/PM           | 1/31/24 1:30 PM
            45322.5625  | hh:mm:ss mm/dd              | 13:30:00 01/31
            0.01        | h:mm:ss a/p                 | 12:14:24 a
            0.999999    | hh:mm:ss                    | 00:00:00
            0.00071     | mm:ss.00                    | 01:01.34
            1.5         | [h]:mm                      | 36:00
            0.5         | [mm]:ss                     | 720:00
            -1          | yyyy                        | ########
            2958466     | yyyy                        | ########
            tea         | 0.00                        | tea
            tea         | 0;0;0;"<"@">"               | <tea>
            tea         | ;;;                         | ''
            5           | @                           | 5
            TRUE        | 0                           | TRUE
            """)
    void writesAsExcelDoes(String typed, String code, String shown) {
        assertThat(NumberFormat.of(code).format(Value.parse(typed), false)).isEqualTo(shown);
    }

    @Test
    void countsFrom1904AndThenAllowsNegativeTimes() {
        assertThat(NumberFormat.of("ddd yyyy-mm-dd").format(Value.of(0), true)).isEqualTo("Fri 1904-01-01");
        assertThat(NumberFormat.of("h:mm").format(Value.of(-0.25), true)).isEqualTo("-6:00");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mm###", "\"open", "0;0;0;0;0", "[pink]0", "[>x]0", "0\\", "0/", "0@"})
    void aRefusedCodeSaysSoAndShowsAsGeneral(String code) {
        NumberFormat format = NumberFormat.of(code);
        assertThat(format.problem()).isPresent();
        assertThat(format.write(Value.of(1.5), false)).isEmpty();
        assertThat(format.format(Value.of(1.5), false)).isEqualTo("1.5");
        assertThat(format.code()).isEqualTo(code);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "15%",
                "1.25%",
                "$5",
                "-$1,234.50",
                "($5.00)",
                "5 €",
                "1,234",
                "1 1/2",
                "12.5",
                "2024-01-31",
                "1/31/2024",
                "01/31/24",
                "31-Jan-2024",
                "January 5, 2024",
                "9:30",
                "09:30:15",
                "9:30 PM",
                "36:15",
                "1:02.5",
                "2024-01-31T09:30:00",
                "1/31/2024 9:30 AM"
            })
    void theImpliedFormatShowsWhatWasTyped(String typed) {
        Value value = Value.parse(typed);
        assertThat(value).isInstanceOf(Value.Numeric.class);
        assertThat(NumberFormat.impliedBy(typed).format(value, false)).isEqualTo(typed);
    }

    @ParameterizedTest
    @CsvSource({"d-mmm, true", "[h], true", "0.0\"days\", false", "[Red]0, false", "General, false", "0.0E+0, false"})
    void knowsDates(String code, boolean date) {
        assertThat(NumberFormat.of(code).isDate()).isEqualTo(date);
    }
}
