package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Entering;
import dev.ripple.demo.sheet.book.Grid;
import dev.ripple.demo.sheet.book.SheetLayout;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.signals.BooleanVar;
import dev.ripple.signals.Var;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds text in what was typed into cells, or in what they show, and replaces it. Hidden cells are passed over. */
public final class FindReplace {
    /** Whether the bar for it is open. */
    public final BooleanVar open = BooleanVar.of(false);
    /** What to look for. No character has a special meaning. */
    public final Var<String> sought = Var.of("");
    /** What to put in its place. */
    public final Var<String> replacement = Var.of("");
    /** Whether capitals and small letters differ. */
    public final BooleanVar matchCase = BooleanVar.of(false);
    /** Whether the text has to be all that a cell holds. */
    public final BooleanVar wholeCell = BooleanVar.of(false);
    /** Whether formulas' results are looked through too. They cannot be replaced. */
    public final BooleanVar inResults = BooleanVar.of(false);
    /** Whether the other sheets are looked through too. */
    public final BooleanVar allSheets = BooleanVar.of(false);

    private final ViewState viewState;
    private final EditActions edits;
    private final Calculation calculation;
    private final Var<Map.Entry<String, String>> outcome = Var.of(Map.entry("", ""));

    FindReplace(ViewState viewState, EditActions edits, Calculation calculation) {
        this.viewState = viewState;
        this.edits = edits;
        this.calculation = calculation;
    }

    /** Says how the last search for the present text ended. It is tracked. */
    public String outcome() {
        return outcome.get().getKey().equals(sought.get()) ? outcome.get().getValue() : "";
    }

    private void say(String text) {
        outcome.set(Map.entry(sought.get(), text));
    }

    /** Goes to the next match for 1, and to the one before for -1, row by row and round the end. */
    public void find(int direction) {
        if (sought.get().isEmpty()) {
            return;
        }
        edits.apply((shown, range) -> {
            var sheets = new ArrayList<>(sheets());
            if (direction < 0) {
                Collections.reverse(sheets);
            }
            Collections.rotate(sheets, -sheets.indexOf(shown));
            Address active = viewState.active();
            Optional<SheetRange> found = first(shown, direction, cell -> cell.compareTo(active) * direction > 0);
            for (int turn = 1; turn <= sheets.size() && found.isEmpty(); turn++) {
                found = first(sheets.get(turn % sheets.size()), direction, cell -> true);
            }
            found.ifPresent(viewState::goTo);
            say(found.isPresent() ? "" : "Not found");
        });
    }

    private List<Sheet> sheets() {
        return allSheets.get() ? viewState.sheets() : List.of(viewState.sheet());
    }

    private Optional<SheetRange> first(Sheet sheet, int direction, Predicate<Address> eligible) {
        if (inResults.get()) {
            calculation.require(sheet, Range.ALL);
        }
        List<Address> cells = visibleCells(
                sheet, inResults.get() ? sheet.filled() : sheet.data().contents(), Range.ALL);
        if (direction < 0) {
            Collections.reverse(cells);
        }
        Pattern pattern = pattern();
        return cells.stream()
                .filter(eligible)
                .filter(cell -> pattern.matcher(sheet.input(cell)).find()
                        || ((inResults.get() || sheet.data().contents().get(cell) instanceof Content.Constant)
                                && pattern.matcher(sheet.text(cell)).find()))
                .findFirst()
                .map(cell -> new SheetRange(sheet.id(), Range.of(cell)));
    }

    private static List<Address> visibleCells(Sheet sheet, Grid<Content> filled, Range range) {
        SheetLayout layout = sheet.layout();
        var cells = new ArrayList<Address>();
        filled.forEach(range, (row, column, content) -> {
            if (layout.width(column) > 0 && !layout.hiddenRows().all().contains(row)) {
                cells.add(new Address(row, column));
            }
        });
        return cells;
    }

    private Pattern pattern() {
        String text = Pattern.quote(sought.get());
        return Pattern.compile(
                wholeCell.get() ? "\\A'?" + text + "\\z" : text,
                matchCase.get() ? 0 : Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    /** Replaces the text in the active cell, if it has it, and goes to the next match. */
    public void replace() {
        if (edits.apply((shown, range) -> replace(List.of(shown), Range.of(viewState.active())))) {
            find(1);
        }
    }

    /** Replaces the text in the selection if that has several cells, and otherwise everywhere. It is one step to undo. */
    public void replaceAll() {
        edits.apply((shown, range) -> {
            boolean everywhere = viewState.selectsOneCell() || allSheets.get();
            int count = replace(sheets(), everywhere ? Range.ALL : range);
            say(String.format(
                    Locale.ROOT,
                    "Replaced in %,d %s%s",
                    count,
                    count == 1 ? "cell" : "cells",
                    everywhere ? "" : " of " + range));
        });
    }

    private int replace(List<Sheet> sheets, Range range) {
        Pattern pattern = pattern();
        String literal = Matcher.quoteReplacement(replacement.get());
        WorkbookData next = viewState.workbook().book();
        int count = 0;
        for (Sheet sheet : sought.get().isEmpty() ? List.<Sheet>of() : sheets) {
            var inputs = new LinkedHashMap<Address, String>();
            for (Address cell : visibleCells(sheet, sheet.data().contents(), range)) {
                String before = sheet.input(cell);
                Matcher match = pattern.matcher(before);
                if (match.find()) {
                    String after = match.replaceAll(literal);
                    // Text may become a number, as in Excel, but no formula by accident.
                    inputs.put(
                            cell,
                            Content.isFormula(after)
                                            && !Content.isFormula(before)
                                            && !replacement.get().startsWith("=")
                                    ? "'" + after
                                    : after);
                }
            }
            next = next.with(Entering.enter(sheet.data(), inputs, next));
            count += inputs.size();
        }
        WorkbookData replaced = next;
        viewState.workbook().edit("Replace", book -> replaced);
        return count;
    }
}
