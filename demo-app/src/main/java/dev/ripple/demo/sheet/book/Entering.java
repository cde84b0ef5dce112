package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.value.DateOrder;
import dev.ripple.demo.sheet.value.NumberFormat;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Types into cells and clears them. Each method returns the changed sheet, or throws and says why not. */
public final class Entering {
    /** The most cells that one edit may fill or format. */
    public static final int MOST_CELLS = 1 << 21;

    private Entering() {}

    /**
     * Types {@code input} into {@code home}, and copies that to the other cells of the range. An array formula in braces
     * fills them together.
     *
     * @throws FormulaException if it is a malformed formula
     */
    public static SheetData enter(SheetData sheet, Range range, Address home, String input, WorkbookData book) {
        if (input.isEmpty()) {
            return clear(sheet, range);
        }
        requireFew(range.size());
        var pool = new FormulaPool();
        BiFunction<String, Address, Content> reader = (text, cell) -> InheritedFormats.of(
                pool.typed(Content.isSignedFormula(text) ? "=" + text : text, cell), sheet, cell, book);
        Typed typed = read(sheet, home, input, reader, book);
        boolean array = !range.isCell()
                && typed.content instanceof Content.Computed formula
                && formula.mode() == Content.Mode.ARRAY;
        Content whole = array ? reader.apply(input, range.first()) : typed.content;
        var rewriter = new Rewriter();
        GridBuilder<Content> contents = clear(sheet, range).contents().draft();
        GridBuilder<Style> styles = sheet.styles().draft();
        forEach(range, cell -> {
            contents.set(
                    cell.row(),
                    cell.column(),
                    array ? Content.ArrayPart.of(whole, range, cell) : rewriter.copy(whole, cell));
            typed.giveFormat(sheet, cell, styles);
        });
        return sheet.with(contents.finish(), styles.finish());
    }

    /** Types rows of texts into the cells from {@code corner} on. What is no well-formed formula stays text. */
    public static SheetData enter(SheetData sheet, Address corner, List<List<String>> rows, WorkbookData book) {
        int width = rows.stream().mapToInt(List::size).max().orElse(0);
        if (width == 0) {
            return sheet;
        }
        if (corner.row() + rows.size() > Address.ROWS || corner.column() + width > Address.COLUMNS) {
            throw new IllegalArgumentException("These rows and columns do not fit on the sheet at " + corner + ".");
        }
        var range = new Range(corner, corner.moved(rows.size() - 1, width - 1));
        UnseenCells.requireUnfiltered(sheet, range);
        GridBuilder<Content> contents = clear(sheet, range).contents().draft();
        GridBuilder<Style> styles = sheet.styles().draft();
        var pool = new FormulaPool();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                Address cell = corner.moved(row, column);
                String input = rows.get(row).get(column);
                if (!input.isEmpty()) {
                    Typed typed = read(sheet, cell, input, pool::lenient, book);
                    contents.set(
                            cell.row(),
                            cell.column(),
                            typed.content instanceof Content.Unreadable ? text(input) : typed.content);
                    typed.giveFormat(sheet, cell, styles);
                }
            }
        }
        return sheet.with(contents.finish(), styles.finish())
                .with(range.isCell() ? sheet.layout() : sheet.layout().unmerged(range));
    }

    /**
     * Types a text into each of some cells.
     *
     * @throws IllegalArgumentException with the cell's address, if one is a malformed formula
     */
    public static SheetData enter(SheetData sheet, Map<Address, String> inputs, WorkbookData book) {
        GridBuilder<Content> contents = sheet.contents().draft();
        GridBuilder<Style> styles = sheet.styles().draft();
        var pool = new FormulaPool();
        inputs.forEach((cell, input) -> {
            // This refuses a part of an array formula.
            clear(sheet, Range.of(cell));
            try {
                Typed typed = read(sheet, cell, input, pool::typed, book);
                contents.set(cell.row(), cell.column(), input.isEmpty() ? null : typed.content);
                typed.giveFormat(sheet, cell, styles);
            } catch (FormulaException malformed) {
                throw new IllegalArgumentException(
                        cell + " would get the malformed formula " + input + ". " + malformed.getMessage(), malformed);
            }
        });
        return sheet.with(contents.finish(), styles.finish());
    }

    /** {@code format} is for a content that cannot imply its own, and is otherwise General. */
    private record Typed(Content content, NumberFormat format) {
        void giveFormat(SheetData sheet, Address cell, GridBuilder<Style> styles) {
            if (!format.equals(NumberFormat.GENERAL)
                    && sheet.style(cell).format().equals(NumberFormat.GENERAL)) {
                styles.set(cell.row(), cell.column(), sheet.style(cell).with(format));
            }
        }
    }

    /** Reads numbers and dates in the way of the book's file. A cell that is formatted as text takes all as text. */
    private static Typed read(
            SheetData sheet,
            Address cell,
            String input,
            BiFunction<String, Address, Content> reader,
            WorkbookData book) {
        if (sheet.format(cell).code().equals("@") && !input.startsWith("'")) {
            return new Typed(requireShort(text(input), cell), NumberFormat.GENERAL);
        }
        return book.locale()
                .dayFirstDate(input, book.from1904())
                .map(date -> new Typed(Content.Constant.of(Value.of(date.serial())), NumberFormat.of(date.format())))
                .orElseGet(() -> new Typed(
                        read(sheet, cell, book.locale().withDecimalPoint(input), reader, book.from1904()),
                        NumberFormat.GENERAL));
    }

    /** As in Excel, a cell with a percentage takes 5 or 0.05 for 5%. */
    private static Content read(
            SheetData sheet,
            Address cell,
            String input,
            BiFunction<String, Address, Content> reader,
            boolean from1904) {
        NumberFormat format = sheet.format(cell);
        Content content = reader.apply(input, cell);
        if (content instanceof Content.Constant constant && constant.value() instanceof Value.Numeric numeric) {
            NumberFormat implied = content.impliedFormat();
            if (format.isPercentage() && implied.equals(NumberFormat.GENERAL) && Math.abs(numeric.number()) >= 1) {
                Content.Constant percentage = Content.Constant.typed(input.strip() + "%");
                return percentage.value() instanceof Value.Numeric ? percentage : content;
            }
            if (from1904 && implied.isDate()) {
                return new Content.Constant(Value.parse(input, DateOrder.MONTH_FIRST, true), input);
            }
        }
        return requireShort(content, cell);
    }

    private static Content requireShort(Content content, Address cell) {
        if (content instanceof Content.Constant constant
                && constant.value().text().length() > Value.Text.MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "The text for " + cell + " is too long. A cell holds " + Value.Text.MAX_LENGTH + " characters.");
        }
        return content;
    }

    private static Content text(String text) {
        return Content.Constant.of(new Value.Text(text));
    }

    /** Empties the cells of a range, and leaves their styles. */
    public static SheetData clear(SheetData sheet, Range range) {
        GridBuilder<Content> contents = sheet.contents().draft();
        sheet.contents().forEach(range, (row, column, content) -> {
            if (content instanceof Content.Kept || content instanceof Content.ArrayPart) {
                Range array = content.cells(new Address(row, column));
                requireWhole(array, range.contains(array));
            }
            contents.set(row, column, null);
        });
        return sheet.with(contents.finish(), sheet.styles());
    }

    /** Empties the cells of a range, and takes their styles away too. */
    static SheetData erase(SheetData sheet, Range range) {
        GridBuilder<Style> styles = sheet.styles().draft();
        styles.clear(range);
        return sheet.with(clear(sheet, range).contents(), styles.finish());
    }

    static void forEach(Range range, Consumer<Address> action) {
        for (int row = range.first().row(); row <= range.last().row(); row++) {
            for (int column = range.first().column(); column <= range.last().column(); column++) {
                action.accept(new Address(row, column));
            }
        }
    }

    static void requireFew(long cells) {
        if (cells > MOST_CELLS) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "That would fill %,d cells, and one edit may fill %,d. Select fewer.",
                    cells,
                    MOST_CELLS));
        }
    }

    static void requireWhole(Range array, boolean staysWhole) {
        if (!staysWhole) {
            throw new IllegalArgumentException(
                    "One formula fills " + array + ", so a part of it cannot be changed. Select all of it.");
        }
    }
}
