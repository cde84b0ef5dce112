package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.PositionMap;
import dev.ripple.demo.sheet.files.xlsx.Archive.Link;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Shift.Axis;
import dev.ripple.demo.sheet.value.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/**
 * Keeps tables in step with their cells. Excel takes a file for damaged if a table's columns are not as many as its
 * cells, or are named otherwise than its headings.
 */
final class Tables {
    private final ArchivePatch draft;
    private final ReferenceUpdater moves;
    private final TableReferences references = new TableReferences();
    private final Map<Element, Integer> formulas = new LinkedHashMap<>();

    Tables(ArchivePatch draft, ReferenceUpdater moves) {
        this.draft = draft;
        this.moves = moves;
    }

    /** Notes that a sheet goes, and its tables with it. */
    void forget(String part) throws IOException {
        for (String table : draft.targets(part, "table")) {
            references.removeTable(draft.edit(table).getAttribute("displayName"));
        }
    }

    /** Updates a sheet's tables, and returns the headings that its cells must hold instead of what they do. */
    Map<Address, Value.Text> follow(String part, Element sheet, int sheetId, Function<Address, Value> values)
            throws IOException {
        PositionMap track = moves.cells.positions(sheetId);
        var headings = new HashMap<Address, Value.Text>();
        for (Link link : draft.links(part)) {
            if (!link.kind().equals("table")) {
                continue;
            }
            Element table = draft.edit(link.target());
            Range range = resize(table, track);
            if (range == null) {
                references.removeTable(table.getAttribute("displayName"));
                draft.unlink(part, link::equals);
                Elements.all(sheet, "tablePart").stream()
                        .filter(entry -> Elements.linkId(entry).equals(link.id()))
                        .forEach(Elements::removeItem);
            } else {
                name(table, range, values, headings);
                Stream.of("calculatedColumnFormula", "totalsRowFormula")
                        .flatMap(name -> Elements.all(table, name).stream())
                        .forEach(formula -> formulas.put(formula, sheetId));
            }
        }
        return headings;
    }

    /** Ends the work, and returns what becomes of the formulas that refer to tables. */
    UnaryOperator<String> finish() {
        formulas.forEach((formula, sheetId) ->
                formula.setTextContent(references.mend(moves.formula(formula.getTextContent(), sheetId))));
        return references::mend;
    }

    private @Nullable Range resize(Element table, PositionMap track) {
        Range before = Range.of(table.getAttribute("ref"));
        Range after = track.range(before);
        if (after == null || !track.moves()) {
            return after;
        }
        SheetFeatures.followFilters(table, track);
        if (track.index(Axis.ROWS, before.first().row()) < 0) {
            Elements.set(table, "headerRowCount", 0);
            Elements.child(table, "autoFilter").ifPresent(Elements::remove);
        }
        int header = Elements.number(table, "headerRowCount", 1);
        if (track.index(Axis.ROWS, before.last().row()) < 0
                || after.height() <= header + Elements.number(table, "totalsRowCount", 0)) {
            table.removeAttribute("totalsRowCount");
        }
        // A table has at least one row of data.
        Range range = after.span(Range.of(after.first().moved(header, 0)));
        Address lastData = range.last().moved(-Elements.number(table, "totalsRowCount", 0), 0);
        Elements.set(table, "ref", range.first() + ":" + range.last());
        Elements.child(table, "autoFilter")
                .ifPresent(filter -> Elements.set(filter, "ref", RangeList.spell(new Range(range.first(), lastData))));
        followColumns(table, before, range, track);
        return range;
    }

    private void followColumns(Element table, Range before, Range after, PositionMap track) {
        Element list = Elements.child(table, "tableColumns").orElseThrow();
        var kept = new HashMap<Integer, Element>();
        int place = before.first().column();
        int lastId = 0;
        for (Element column : Elements.children(list)) {
            lastId = Math.max(lastId, Elements.number(column, "id", 0));
            int index = track.index(Axis.COLUMNS, place++);
            if (index < 0) {
                references.changeColumn(table.getAttribute("displayName"), nameOf(column), null);
            } else {
                kept.put(index, column);
            }
            Elements.remove(column);
        }
        for (int index = after.first().column(); index <= after.last().column(); index++) {
            if (kept.containsKey(index)) {
                list.appendChild(kept.get(index));
            } else {
                Elements.set(Elements.append(list, "tableColumn"), "id", ++lastId);
            }
        }
        Elements.set(list, "count", after.width());
    }

    private void name(Element table, Range range, Function<Address, Value> values, Map<Address, Value.Text> headings) {
        boolean headed = Elements.number(table, "headerRowCount", 1) > 0;
        List<Element> columns = Elements.items(table, "tableColumns");
        Function<Integer, Value> heading =
                at -> headed ? values.apply(range.first().moved(0, at)) : Value.BLANK;
        var taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        var changed = new ArrayList<Integer>();
        for (int at = 0; at < columns.size(); at++) {
            String name = nameOf(columns.get(at));
            if (name.isEmpty() || (headed && !heading.apply(at).equals(new Value.Text(name))) || !taken.add(name)) {
                changed.add(at);
            }
        }
        for (int at : changed) {
            String wanted = heading.apply(at).text();
            String name = wanted.isEmpty() ? "Column1" : wanted;
            for (int number = 2; !taken.add(name); number++) {
                name = (wanted.isEmpty() ? "Column" : wanted) + number;
            }
            references.changeColumn(table.getAttribute("displayName"), nameOf(columns.get(at)), name);
            Elements.set(columns.get(at), "name", Escapes.encode(name));
            if (headed && !heading.apply(at).equals(new Value.Text(name))) {
                headings.put(range.first().moved(0, at), new Value.Text(name));
            }
        }
    }

    private static String nameOf(Element column) {
        return Escapes.decode(column.getAttribute("name"));
    }
}
