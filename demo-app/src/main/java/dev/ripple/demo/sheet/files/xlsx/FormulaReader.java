package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.Entering;
import dev.ripple.demo.sheet.book.FormulaPool;
import dev.ripple.demo.sheet.book.SheetBuilder;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.value.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads the formulas of one sheet: plain ones, shared ones, and those that fill several cells. */
final class FormulaReader {
    private final SheetBuilder sheet;
    private final FormulaPool pool = new FormulaPool();
    private final Map<String, Shared> shared = new HashMap<>();
    private final Map<Address, Block> blocks = new HashMap<>();
    private long blockCells;

    FormulaReader(SheetBuilder sheet) {
        this.sheet = sheet;
    }

    /** Reads an {@code f} element, and returns null if it is empty, as in the later cells of an array. Only its cell tells if it spills. */
    @Nullable Content read(XMLStreamReader in, Address home, boolean spills) throws XMLStreamException {
        String type = Objects.requireNonNullElse(in.getAttributeValue(null, "t"), "normal");
        String group = in.getAttributeValue(null, "si");
        String cells = in.getAttributeValue(null, "ref");
        String dataTable = type.equals("dataTable") ? Formulas.dataTable(in) : null;
        String text = in.getElementText();
        String stored = dataTable != null ? dataTable : text;
        if (stored.isBlank()) {
            return type.equals("shared") ? copy(shared.get(group), home) : null;
        }
        if (dataTable != null || type.equals("array")) {
            Content formula = pool.lenient(
                    Formulas.typed(stored),
                    home,
                    spills && dataTable == null ? Content.Mode.SPILLING : Content.Mode.ARRAY);
            Range range = cells == null
                    ? Range.of(home)
                    : new Range(home, Range.of(cells).last());
            if (dataTable != null || !range.isCell()) {
                claim(new Block(range, formula));
            }
            return formula;
        }
        Content formula = pool.lenient(Formulas.typed(stored), home, Content.Mode.PLAIN);
        if (type.equals("shared")) {
            shared.put(group, new Shared(home, stored, formula));
        }
        return formula;
    }

    private Content copy(@Nullable Shared first, Address home) {
        if (first == null) {
            throw new IllegalArgumentException("the formula that " + home + " shares is missing");
        }
        return first.formula instanceof Content.Computed computed
                        && computed.program().formula().fits(home)
                ? computed
                : pool.lenient(Formulas.typed(Formulas.copy(first.stored, first.home, home)), home, Content.Mode.PLAIN);
    }

    /** A file need not list the cells of a block that it has no results for. They are not empty all the same. */
    private void claim(Block block) {
        blockCells += block.cells.size();
        if (blockCells > Entering.MOST_CELLS) {
            throw new FileLimitException("a sheet's array formulas fill more than", Entering.MOST_CELLS, "cells");
        }
        for (int down = 0; down < block.cells.height(); down++) {
            for (int right = 0; right < block.cells.width(); right++) {
                Address cell = block.cells.first().moved(down, right);
                blocks.put(cell, block);
                sheet.putArrayCell(cell, block.cells, block.formula, null);
            }
        }
    }

    /** Fills a cell with what the file has there. */
    void put(Address address, @Nullable Content formula, @Nullable Value value) {
        Block block = blocks.isEmpty() ? null : blocks.remove(address);
        if (block != null) {
            sheet.putArrayCell(address, block.cells, block.formula, value);
        } else if (formula != null) {
            sheet.putFormula(address, formula, value);
        } else if (value != null) {
            sheet.put(address, Content.Constant.of(value));
        }
    }

    private record Shared(Address home, String stored, Content formula) {}

    private record Block(Range cells, Content formula) {}
}
