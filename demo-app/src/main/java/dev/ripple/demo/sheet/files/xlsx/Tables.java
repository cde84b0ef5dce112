package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.TableChanges;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.files.xlsx.Archive.Link;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.TableDefinition;
import dev.ripple.demo.sheet.formula.TableDefinition.Column;
import dev.ripple.demo.sheet.formula.Target;
import dev.ripple.demo.sheet.value.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/**
 * Reads the definitions of tables, and writes them as the model has them now. Excel takes a file for damaged if a table's
 * columns are not as many as its cells, or are named otherwise than its headings.
 */
final class Tables {
    private final ArchivePatch patch;
    private final ReferenceUpdater moves;
    private final WorkbookData book;
    private final List<TableDefinition> asOpened = new ArrayList<>();
    /** The formulas of calculated columns and of totals, with their tables. */
    private final Map<Element, TableDefinition> formulas = new LinkedHashMap<>();

    Tables(ArchivePatch patch, ReferenceUpdater moves, WorkbookData book) {
        this.patch = patch;
        this.moves = moves;
        this.book = book;
    }

    /** Returns the definition in a table's part, unless it is garbled. */
    static Optional<TableDefinition> read(Element table, int sheet) {
        List<Element> listed = Elements.items(table, "tableColumns");
        String name = table.getAttribute(table.hasAttribute("displayName") ? "displayName" : "name");
        return Target.parse(table.getAttribute("ref"))
                .filter(target -> !name.isEmpty())
                .map(target -> new TableDefinition(
                        Escapes.decode(name),
                        sheet,
                        target.range(),
                        !table.getAttribute("headerRowCount").equals("0"),
                        table.getAttribute("totalsRowCount").equals("1"),
                        IntStream.range(0, target.range().width())
                                .mapToObj(at -> new Column(
                                        at,
                                        at < listed.size()
                                                ? Escapes.decode(listed.get(at).getAttribute("name"))
                                                : ""))
                                .toList()));
    }

    /** Notes that a sheet goes, and its tables with it. */
    void forget(String part, int sheetId) throws IOException {
        patch.editEach(part, "table", table -> read(table, sheetId).ifPresent(asOpened::add));
    }

    /** Updates a sheet's tables, and returns the headings that its cells must hold instead of what they do. */
    Map<Address, Value.Text> follow(String part, Element sheet, int sheetId) throws IOException {
        var headings = new HashMap<Address, Value.Text>();
        for (Link link : patch.links(part)) {
            Element element = link.kind().equals("table") ? patch.edit(link.target()) : null;
            TableDefinition old =
                    element == null ? null : read(element, sheetId).orElse(null);
            if (element == null || old == null) {
                continue;
            }
            asOpened.add(old);
            TableDefinition table = book.names().table(old.name());
            if (table == null) {
                patch.unlink(part, link::equals);
                Elements.all(sheet, "tablePart").stream()
                        .filter(entry -> Elements.linkId(entry).equals(link.id()))
                        .forEach(Elements::removeItem);
            } else if (table.sheet() == sheetId) {
                if (!table.equals(old)) {
                    writeRange(element, table);
                    writeColumns(element, table);
                }
                noteHeadings(table, headings);
                Stream.of("calculatedColumnFormula", "totalsRowFormula")
                        .flatMap(name -> Elements.all(element, name).stream())
                        .forEach(formula -> formulas.put(formula, table));
            }
        }
        return headings;
    }

    /** Makes the tables' own formulas follow, once all tables are known. */
    void finish() {
        var changes = new TableChanges(asOpened, book.names());
        formulas.forEach((formula, table) -> {
            String moved = moves.formula(formula.getTextContent(), table.sheet());
            try {
                String renamed = changes.apply("=" + moved, table);
                formula.setTextContent(renamed.equals("=" + moved) ? moved : Formulas.stored(renamed, table));
            } catch (FormulaException malformed) {
                formula.setTextContent(moved);
            }
        });
    }

    private void writeRange(Element element, TableDefinition table) {
        Range range = table.range();
        SheetFeatures.followFilters(element, moves.cells.positions(table.sheet()));
        if (!table.headers()) {
            Elements.set(element, "headerRowCount", 0);
            Elements.child(element, "autoFilter").ifPresent(Elements::remove);
        }
        if (!table.totals()) {
            element.removeAttribute("totalsRowCount");
        }
        Elements.set(element, "ref", range.first() + ":" + range.last());
        var filtered = new Range(range.first(), range.last().moved(table.totals() ? -1 : 0, 0));
        Elements.child(element, "autoFilter")
                .ifPresent(filter -> Elements.set(filter, "ref", RangeList.spell(filtered)));
        // The order of the last sort is only a reminder, and must lie within the table.
        Elements.all(element, "sortState").stream()
                .filter(sort -> Target.parse(sort.getAttribute("ref"))
                        .filter(rows -> range.contains(rows.range()))
                        .isEmpty())
                .forEach(Elements::remove);
    }

    private static void writeColumns(Element element, TableDefinition table) {
        Element list = Elements.ensure(element, "tableColumns", "autoFilter", "sortState");
        List<Element> listed = Elements.children(list);
        int lastId = listed.stream()
                .mapToInt(column -> Elements.number(column, "id", 0))
                .max()
                .orElse(0);
        listed.forEach(Elements::remove);
        for (Column column : table.columns()) {
            boolean known = column.id() >= 0 && column.id() < listed.size();
            Element written =
                    known ? (Element) list.appendChild(listed.get(column.id())) : Elements.append(list, "tableColumn");
            if (!known) {
                Elements.set(written, "id", ++lastId);
            }
            Elements.set(written, "name", Escapes.encode(column.name()));
        }
        Elements.set(list, "count", table.columns().size());
    }

    private void noteHeadings(TableDefinition table, Map<Address, Value.Text> headings) {
        for (int at = 0; table.headers() && at < table.columns().size(); at++) {
            Address cell = table.range().first().moved(0, at);
            var name = new Value.Text(table.columns().get(at).name());
            if (book.sheet(table.sheet()).content(cell) instanceof Content.Constant constant
                    && !constant.value().equals(name)) {
                headings.put(cell, name);
            }
        }
    }
}
