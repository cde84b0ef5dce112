package dev.ripple.demo.sheet.functions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.Cells;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class FunctionListTest {
    private static final List<String> ODD_ARGUMENTS =
            List.of("", "-1E+308", "2147483647", "\"a\"", "1/0", "{1,2;3,4}", "(B1,B2)", "LAMBDA(x,x)");

    /** Every documented function exists, and answers odd arguments with a value or an error, never an exception. */
    @Test
    void everyListedFunctionRuns() throws IOException {
        String sheet = Files.readString(Path.of("../docs/formulas.md"));
        String table = sheet.substring(sheet.indexOf("## Functions"), sheet.indexOf("A file's formula with any other"));
        List<String> names = Pattern.compile("`([A-Z0-9.]+)`")
                .matcher(table)
                .results()
                .map(found -> found.group(1))
                .toList();
        assertThat(names)
                .containsExactlyInAnyOrderElementsOf(
                        Signature.all().stream().map(Signature::name).toList());
        var cells = Cells.empty();
        for (String name : names) {
            if (name.equals("LET") || name.equals("LAMBDA")) {
                continue;
            }
            int count = Functions.named(name)
                    .orElseThrow(() -> new AssertionError("There is no " + name))
                    .fewestArguments();
            for (String argument : ODD_ARGUMENTS) {
                if (count != 1 || !argument.isEmpty()) {
                    String formula = "=" + name + "(" + String.join(",", Collections.nCopies(count, argument)) + ")";
                    assertThat(cells.enter("A1", formula).text("A1"))
                            .as(formula)
                            .isNotEqualTo("#NAME?");
                }
            }
        }
    }
}
