package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Names;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.TableDefinition;
import dev.ripple.demo.sheet.functions.NameLookup;
import dev.ripple.demo.sheet.model.Sheet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes the formulas of one sheet. As in Excel, a typed formula is stored as a plain one if that means the same, and
 * otherwise as an array formula that is marked as spilling.
 */
final class FormulaWriter {
    private final Sheet sheet;
    private final Names names;
    private final NameLookup lookup;
    private final int spillMetadata;
    /** For each column its last formula, if that is stored just as it is written. Most columns hold copies of one. */
    private final @Nullable Content[] verbatim = new Content[Address.COLUMNS];

    FormulaWriter(Sheet sheet, WorkbookData book, int spillMetadata) {
        this.sheet = sheet;
        this.spillMetadata = spillMetadata;
        names = book.names();
        lookup = book.namesOn(sheet.id());
    }

    /** Tells whether any formula of a sheet will be marked as spilling. */
    static boolean needsMetadata(Sheet sheet, WorkbookData book) {
        var writer = new FormulaWriter(sheet, book, 0);
        var found = new boolean[1];
        sheet.data().contents().forEach(Range.ALL, (row, column, content) -> {
            Content.Computed formula = content.computed();
            if (!found[0] && formula != null && !content.equals(writer.verbatim[column])) {
                writer.verbatim[column] = content;
                found[0] = formula.mode() == Content.Mode.SPILLING
                        && writer.plainText(new Address(row, column), content, formula)
                                .isEmpty();
            }
        });
        return found[0];
    }

    /** Returns the element for a cell's formula, and adds to the cell's start tag what goes with it. */
    String element(Address address, Content content, StringBuilder tag) {
        Content.Computed formula = content.computed();
        if (formula != null && content.equals(verbatim[address.column()])) {
            return plain(formula.text(address).substring(1));
        }
        Range cells = content.cells(address);
        if (!cells.first().equals(address)) {
            return "";
        }
        TableDefinition own = names.tableAt(sheet.id(), address);
        if (formula == null) {
            String input = content.input(address);
            String stored = Formulas.stored(Formulas.bare(input), own);
            return cells.isCell() && !input.startsWith("{") ? plain(stored) : Formulas.arrayElement(stored, cells);
        }
        String text = formula.text(address);
        Optional<String> plain = plainText(address, content, formula);
        String stored = Formulas.stored(plain.orElse(text), own);
        if (plain.isPresent()) {
            verbatim[address.column()] = text.equals("=" + stored) && !text.contains("[") ? content : null;
            return plain(stored);
        }
        if (formula.mode() == Content.Mode.SPILLING) {
            tag.append(" cm=\"").append(spillMetadata).append('"');
        }
        return Formulas.arrayElement(stored, sheet.spill(address).orElse(cells));
    }

    /** Returns the text of the plain formula that means the same, if there is one. */
    private Optional<String> plainText(Address address, Content content, Content.Computed formula) {
        if (formula.mode() == Content.Mode.PLAIN) {
            return Optional.of(formula.text(address));
        }
        // Only Excel can tell whether a function that is unknown here spills.
        boolean array = formula.mode() == Content.Mode.ARRAY || !(content instanceof Content.Computed);
        return array ? Optional.empty() : formula.program().withoutIntersections(address, lookup);
    }

    private static String plain(String stored) {
        return "<f>" + Escapes.markup(stored) + "</f>";
    }
}
