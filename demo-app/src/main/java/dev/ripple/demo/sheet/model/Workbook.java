package dev.ripple.demo.sheet.model;

import dev.ripple.demo.sheet.formula.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Named sheets that are opened and saved together. Like its signals, it belongs to one thread at a time. */
public final class Workbook {
    private final List<Sheet> sheets = new ArrayList<>();
    private final Activity activity = new Activity();

    /**
     * Adds an empty sheet and returns it.
     *
     * @throws IllegalArgumentException if the name is taken
     */
    public Sheet addSheet(String name) {
        if (sheet(name).isPresent()) {
            throw new IllegalArgumentException("There is already a sheet named '" + name + "'. Choose another name.");
        }
        var sheet = new Sheet(name, activity);
        sheets.add(sheet);
        return sheet;
    }

    /** Returns the sheets in their order. */
    public List<Sheet> sheets() {
        return List.copyOf(sheets);
    }

    /** Returns the sheet with this name, in any case. */
    public Optional<Sheet> sheet(String name) {
        return sheets.stream()
                .filter(sheet -> sheet.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Returns the count of edits and of the formulas that they ran. */
    public Activity activity() {
        return activity;
    }

    /** Reads every formula once, so that later reads cost only what has changed since. */
    public void evaluate() {
        for (Sheet sheet : sheets) {
            sheet.entries(Range.ALL).forEach(entry -> sheet.value(entry.address()));
        }
    }
}
