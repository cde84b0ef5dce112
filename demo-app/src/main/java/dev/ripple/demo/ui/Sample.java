package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.book.Book;
import dev.ripple.demo.sheet.files.Document;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import java.util.List;

/** The sheet that the window starts with, which explains itself. */
final class Sample {
    private static final String ROWS = """
            Every formula here is a Ripple signal. Change a cell, and watch the change travel.

            Item|Price|Count|Cost
            Coffee|3.5|4|=B4*C4|← Type 10 into C4.
            Bagels|2.25|6|=B5*C5
            Juice|4|2|=B6*C6
            ||||← Fill D7. The SUM notices.
            Subtotal|||=SUM(D4:D7)
            Tip|15%|5|=IF(D8>50,D8*B9,C9)|← IF reads B9 or C9.
            Total|||=D8+D9
            Per person|4||=D10/B11|← Make B11 zero.

            A cycle shows its path, and heals when it is broken anywhere.
            Start|1|||← Type =B16 into B14.
            Doubled|=B14*2
            Plus one|=B15+1
            """;

    private Sample() {}

    static Document create() {
        var workbook = Workbook.of(Book.withSheet("Sample"));
        Sheet sheet = workbook.sheets().get(0);
        List<String> rows = ROWS.lines().toList();
        for (int row = 0; row < rows.size(); row++) {
            String[] inputs = rows.get(row).split("\\|", -1);
            for (int column = 0; column < inputs.length; column++) {
                sheet.enter(new Address(row, column), inputs[column]);
            }
        }
        return Document.untitled(workbook);
    }
}
