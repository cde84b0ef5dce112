package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.book.GridBuilder;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.files.xlsx.Results;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Notation;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Target;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.DateOrder;
import dev.ripple.demo.sheet.value.Day;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import java.util.function.DoubleConsumer;

/** Spells the cells of a sheet so that opening the file gives the same cells, with no question asked. */
final class FieldWriter {
    /** What is written: the contents, and the values that have spilled from formulas which the file cannot keep. */
    final Grid<Content> cells;

    private final WorkbookData book;
    private final Sheet sheet;
    private final SheetData sheetData;
    private final Dialect dialect;
    private boolean markInDoubt;
    private boolean orderInDoubt;
    private boolean columnOfNumbers;

    FieldWriter(WorkbookData book, Sheet sheet, Dialect dialect) {
        this.book = book;
        this.sheet = sheet;
        this.sheetData = sheet.data();
        this.dialect = dialect;
        GridBuilder<Content> written = sheetData.contents().draft();
        sheetData.contents().forEachChange(sheet.filled(), (row, column, none, spilled) -> {
            var cell = new Address(row, column);
            if (sheet.spill(cell)
                    .filter(range -> Losses.needsBook(sheetData.content(range.first()), sheetData, book))
                    .isPresent()) {
                written.set(row, column, Content.Constant.of(sheet.value(cell)));
            }
        });
        cells = written.finish();
    }

    /** Holds the votes that opening will, and writes more plainly from now on where they would go wrong. */
    void rehearse(DoubleConsumer progress) {
        var marks = new DecimalVote(dialect.separator(), true);
        var firstColumn = new StringBuilder();
        boolean oneColumn = cells.extent().column() == 0;
        var orders = new DateVote();
        double height = cells.extent().row() + 1;
        cells.forEach(Range.ALL, (row, column, content) -> {
            var address = new Address(row, column);
            String field = field(address, content);
            marks.count(address, field);
            orders.count(address, field);
            if (oneColumn) {
                firstColumn.append(field).append('\n');
            }
            progress.accept(row / height);
        });
        markInDoubt = marks.winner() != dialect.decimalMark() || marks.doubt().isPresent();
        orderInDoubt = orders.doubt().isPresent();
        columnOfNumbers = oneColumn && marks.isSettled() && Separators.isColumnOfNumbers(firstColumn.toString());
    }

    /** Tells whether the sheet is one column that is read back whole, though no separator shows. */
    boolean isColumnOfNumbers() {
        return columnOfNumbers;
    }

    String field(Address address, Content content) {
        if (content instanceof Content.Constant constant) {
            return constant(address, constant);
        }
        Value result = Losses.needsBook(content, sheetData, book) ? Results.current(sheet, address) : Value.BLANK;
        if (!result.equals(Value.BLANK)) {
            return constant(address, Content.Constant.of(result));
        }
        return Fields.translate(
                withoutOwnName(content, address),
                Notation.ENGLISH,
                markInDoubt ? Notation.NEUTRAL : dialect.decimalMark().notation());
    }

    /** The sheet of a CSV file is named after the file. */
    private String withoutOwnName(Content content, Address home) {
        String input = content.input(home, book.namesOn(sheet.id()));
        if (!input.contains("!") || !(content instanceof Content.Computed computed)) {
            return input;
        }
        return computed.program()
                .formula()
                .redirect(
                        home,
                        home,
                        target -> Losses.isOwn(target.sheets(), sheetData) ? new Target(null, target.range()) : target)
                .map(text -> Content.Computed.of(text, home, computed.mode()).input(home))
                .orElse(input);
    }

    private String constant(Address address, Content.Constant constant) {
        DecimalMark mark = dialect.decimalMark();
        if (constant.value() instanceof Value.Text text) {
            return Fields.quote(text.text(), mark, markInDoubt);
        }
        if (!(constant.value() instanceof Value.Numeric number)) {
            return constant.input();
        }
        NumberFormat format = sheet.format(address);
        boolean typedAsDate = constant.impliedFormat().isDate();
        if ((format.isDate() || typedAsDate) && Day.exists(number.number(), book.from1904())) {
            String date = typedAsDate
                    ? date(number, constant.input(), constant.impliedFormat())
                    : date(number, format.format(number, book.from1904()), format);
            if (!DecimalMark.POINT.readsAsNumber(date)) {
                return date;
            }
        }
        String field = mark.swap(constant.typed() != null ? constant.typed() : exactly(number));
        // A fourth decimal shows that the mark groups no thousands.
        return markInDoubt && DecimalVote.isAmbiguous(field)
                ? mark.swap(number.text() + (number.text().contains(".") ? "0" : ""))
                : field;
    }

    private String date(Value.Numeric date, String shown, NumberFormat format) {
        DateOrder order =
                !DateFields.isOrdered(shown) ? DateOrder.MONTH_FIRST : orderInDoubt ? null : dialect.dateOrder();
        return order != null && DateFields.spells(shown, date, order, book.from1904())
                ? shown
                : DateFields.plainly(date, format, book.from1904());
    }

    /** A number from an xlsx file may have more digits than are shown. */
    private static String exactly(Value.Numeric number) {
        return Value.parse(number.text()).equals(number) ? number.text() : Double.toString(number.number());
    }
}
