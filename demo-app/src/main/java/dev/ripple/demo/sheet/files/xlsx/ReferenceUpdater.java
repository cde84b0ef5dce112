package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.PositionMap;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Formula;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.Target;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What has become of the file's sheets and their cells, for the references that the model does not hold. */
final class ReferenceUpdater {
    private final Map<String, Fate> fates = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private boolean any;

    /** Notes what became of a sheet. Its name is null if it has been removed. */
    void note(String original, @Nullable String name, PositionMap track) {
        fates.put(original, new Fate(name, track));
        any |= !original.equals(name) || track.moves();
    }

    boolean any() {
        return any;
    }

    PositionMap track(String original) {
        Fate fate = fates.get(original);
        return fate == null ? PositionMap.STILL : fate.track;
    }

    @Nullable String name(String original) {
        Fate fate = fates.get(original);
        return fate == null ? original : fate.name;
    }

    /** Rewrites a formula with no equals sign. References that name no sheet are to the one whose track is given. */
    String formula(String stored, PositionMap own) {
        String text = "=" + stored;
        try {
            text = Formula.parse(text, Address.A1)
                    .redirect(Address.A1, Address.A1, target -> follow(target, own))
                    .orElse(text);
        } catch (FormulaException notAFormula) {
            // Some of these places may hold plain text too.
            return stored;
        }
        return Formula.renameSheets(text, this::rename).substring(1);
    }

    private @Nullable Target follow(Target target, PositionMap own) {
        Sheets sheets = target.sheets();
        PositionMap track = sheets == null ? own : sheets.isOne() ? track(sheets.first()) : PositionMap.STILL;
        Range range = track.range(target.range());
        return range == null ? null : new Target(sheets, range);
    }

    private @Nullable Sheets rename(Sheets sheets) {
        String first = name(sheets.first());
        String last = name(sheets.last());
        return first == null || last == null ? null : new Sheets(first, last);
    }

    private record Fate(@Nullable String name, PositionMap track) {}
}
