package dev.ripple.demo.sheet.functions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripple.demo.sheet.Cells;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.value.Numbers;
import dev.ripple.demo.sheet.value.Value;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Each line of the tables is a formula and its result. It is entered in Z20, beside the cells of sheet.txt. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FunctionCasesTest {
    private final Cells cells = Cells.empty();

    @BeforeAll
    void fillTheSheet() throws IOException {
        try (InputStream file = FunctionCasesTest.class.getResourceAsStream("sheet.txt")) {
            Stream<String> lines =
                    new String(file.readAllBytes(), UTF_8).lines().skip(1);
            cells.sheet()
                    .paste(
                            Address.A1,
                            lines.map(line -> List.of(line.split("\\|"))).toList());
        }
        cells.workbook().define("Tens", "=Test!$A$1:$A$5");
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(
            resources = {
                "logic.txt",
                "numbers.txt",
                "conditions.txt",
                "lookups.txt",
                "text.txt",
                "dates.txt",
                "rare.txt",
                "arrays.txt",
                "limits.txt"
            },
            delimiter = '→',
            quoteCharacter = '`')
    void gives(String formula, String expected) {
        Value value = cells.enter("Z20", "=" + formula).value("Z20");
        if (value instanceof Value.Numeric actual && Numbers.parse(expected).isPresent()) {
            double number = Double.parseDouble(expected);
            assertThat(actual.number()).isCloseTo(number, within(1e-11 * Math.max(1, Math.abs(number))));
        } else {
            assertThat(value).hasToString(expected);
        }
    }
}
