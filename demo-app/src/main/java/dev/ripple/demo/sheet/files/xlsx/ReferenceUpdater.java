package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.book.SheetRange;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Formula;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.Target;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Makes the references that the model does not hold follow the file's sheets and their cells. */
final class ReferenceUpdater {
    /** Stands for the sheet of a formula that is on none, such as a chart's. */
    static final int NO_SHEET = -1;

    final CellTracer cells;
    private final Map<String, Integer> ids = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<Integer, String> names = new HashMap<>();
    private boolean any;

    ReferenceUpdater(List<StoredSheet> stored, WorkbookData book) {
        cells = new CellTracer(book);
        any = cells.any();
        for (SheetData sheet : book.sheets()) {
            names.put(sheet.id(), sheet.name());
            ids.put(placeholder(sheet.id()), sheet.id());
        }
        for (int id = 0; id < stored.size(); id++) {
            if (stored.get(id).frame() != null) {
                ids.put(stored.get(id).name(), id);
                any |= !stored.get(id).name().equals(names.get(id));
            }
        }
    }

    /** Names a sheet between the two passes over a formula. No real name has a star. */
    private static String placeholder(int id) {
        return "*" + id;
    }

    boolean any() {
        return any;
    }

    /** Returns the id of the sheet that had a name in the file. */
    int id(String original) {
        return ids.getOrDefault(original, NO_SHEET);
    }

    /** Returns the name that a sheet has now, or null if it has been removed. */
    @Nullable String name(String original) {
        return ids.containsKey(original) ? name(id(original)) : original;
    }

    @Nullable String name(int id) {
        return names.get(id);
    }

    /** Rewrites a formula with no equals sign, which is on the sheet with this id. */
    String formula(String stored, int sheet) {
        return formula(stored, sheet, sheet);
    }

    /** Rewrites a formula that has moved from one sheet to another. */
    String formula(String stored, int from, int to) {
        String text = "=" + stored;
        try {
            text = Formula.parse(text, Address.A1)
                    .redirect(Address.A1, Address.A1, target -> follow(target, from, to))
                    .orElse(text);
        } catch (FormulaException notAFormula) {
            // Some of these places may hold plain text too.
            return stored;
        }
        return Formula.renameSheets(text, this::rename).substring(1);
    }

    private @Nullable Target follow(Target target, int from, int to) {
        Sheets sheets = target.sheets();
        int id = sheets == null ? from : sheets.isOne() ? id(sheets.first()) : NO_SHEET;
        if (id == NO_SHEET) {
            return target;
        }
        return cells.reference(new SheetRange(id, target.range()))
                .map(now -> new Target(
                        now.sheetId() == (sheets == null ? to : id) ? sheets : Sheets.of(placeholder(now.sheetId())),
                        now.range()))
                // A reference to a removed sheet is lost whole, in the second pass.
                .orElse(sheets != null && !names.containsKey(id) ? target : null);
    }

    private @Nullable Sheets rename(Sheets sheets) {
        String first = name(sheets.first());
        String last = name(sheets.last());
        return first == null || last == null ? null : new Sheets(first, last);
    }
}
