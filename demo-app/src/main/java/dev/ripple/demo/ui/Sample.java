package dev.ripple.demo.ui;

import dev.ripple.demo.sheet.book.CellFont;
import dev.ripple.demo.sheet.book.ChartData;
import dev.ripple.demo.sheet.book.Formatting;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.files.Document;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.ui.state.OpenDocument;
import dev.ripple.demo.ui.state.WorkbookSession;
import java.util.List;
import java.util.stream.Stream;

/** The workbook that the window starts with, which explains itself. */
final class Sample {
    private static final String LOAN = """
            Every formula here is a Ripple signal. Type 6% into B3, and watch it travel.
            Loan|$250,000|||Clock|=NOW()
            Rate|4.5%|||Mouse|=MOUSEX()&", "&MOUSEY()
            Years, to 30|30
            Per year|=-PMT(B3,B4,B2)|||Start|1
            All interest|=SUM(C9:C38)|||Doubled|=F5*2
            |||Type =F6 into F5 for a cycle. Undo heals it.
            Year|Owed|Interest|Repaid
            1|=B2|=B9*$B$3|=MIN(B9,$B$5-C9)
            2|=MAX(0,B9-D9)|=B10*$B$3|=MIN(B10,$B$5-C10)
            """;
    private static final String TIPS = """
            Things to try

            This sheet follows the other one. A month costs|=Loan!B5/12
            A timer counts for as long as it is in view|=TIMER(0.5)
            F9 throws the dice again|=RANDBETWEEN(1,6)

            Type = and click a cell, on any sheet. F4 adds the dollar signs.
            Select some numbers: the status bar adds them up, and Alt+F1 charts them.
            Drag the corner of the selection to continue 1, 2, 3 or Jan, Feb.
            Insert a row into the schedule. Its formulas and its chart follow.
            Click a node of the graph to see why it last ran.
            """;

    private Sample() {}

    static void showIn(OpenDocument openDocument) {
        Workbook draft = Workbook.of(WorkbookData.withSheet("Loan"));
        fillLoan(draft.sheets().get(0));
        Sheet tips = draft.addSheet("Tips");
        type(tips, TIPS);
        tips.setWidth(Range.of("A:A"), 42);
        tips.format(Range.of("B3"), NumberFormat.of("$#,##0.00"));
        // Another workbook of the same contents has nothing to undo.
        openDocument.replace(Document.untitled(Workbook.of(draft.book())));
        WorkbookSession session = openDocument.session();
        Sheet loan = session.viewState().sheet();

        session.navigator().goTo(new SheetRange(loan.id(), Range.of("B3")));
    }

    private static void fillLoan(Sheet loan) {
        type(loan, LOAN);
        loan.fill(Range.of("A9:A10"), Range.of("A9:A38"));
        loan.fill(Range.of("B10:D10"), Range.of("B10:D38"));
        Stream.of("B5:B6", "B9:D38").forEach(range -> loan.format(Range.of(range), NumberFormat.of("$#,##0")));
        loan.format(Range.of("F2"), NumberFormat.of("hh:mm:ss"));
        loan.format(Range.of("A8:D8"), NumberFormat.of("* @"));
        loan.format(Range.of("F3"), NumberFormat.of("* General"));
        loan.edit("Bold", data -> Formatting.emphasise(data, Range.of("A8:D8"), CellFont.Emphasis.BOLD, true));
        loan.edit("Chart", data -> data.with(data.layout().withCharts(List.of(new ChartData(Range.of("C8:D38"), "")))));
        loan.setWidth(Range.of("A:D"), 11.25);
        loan.setWidth(Range.of("E:E"), 8.5);
        loan.setWidth(Range.of("F:F"), 21);
    }

    private static void type(Sheet sheet, String rows) {
        sheet.paste(
                Address.A1,
                rows.lines().map(row -> List.of(row.split("\\|", -1))).toList());
    }
}
