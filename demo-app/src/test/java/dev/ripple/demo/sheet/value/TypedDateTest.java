package dev.ripple.demo.sheet.value;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedDateTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2024-01-31        | 45322
            2024/1/31         | 45322
            1/31/24           | 45322
            31 jan 2024       | 45322
            Jan 31, 2024 6 PM | 45322.75
            1/1/29            | 47119
            1/1/30            | 10959
            1900-02-29        | 60
            12:00 AM          | 0
            12:00 pm          | 0.5
            36:00             | 1.5
            """)
    void readsDatesAndTimes(String typed, double serial) {
        assertThat(Value.parse(typed)).isEqualTo(Value.of(serial));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1-2",
                "MARCH 1",
                "1.2.2024",
                "1-2-3",
                "2023-02-29",
                "31/1/2024",
                "1899-12-31",
                "13:00 PM",
                "9:75",
                "1 2 2024",
                "May Day 2024",
                "555-12-1234"
            })
    void leavesTheRestAsText(String typed) {
        assertThat(Value.parse(typed)).isEqualTo(new Value.Text(typed));
    }

    @Test
    void takesTheOrderAndTheCalendarAsGiven() {
        assertThat(Value.parse("1.2.2024", DateOrder.DAY_FIRST, false)).isEqualTo(Value.of(45323));
        assertThat(Value.parse("1904-01-02", DateOrder.MONTH_FIRST, true)).isEqualTo(Value.of(1));
    }

    @Test
    void arithmeticAlsoTakesAMonthForItsFirstDay() {
        assertThat(new Value.Text("Feb 2024").toNumber()).isEqualTo(Value.of(45323));
    }
}
