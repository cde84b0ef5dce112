package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Value;
import java.util.List;

/** An operand that stands for cells. Functions such as SUM treat these unlike values that are written out. */
public interface Reference extends Operand {
    /** Returns the values of the cells, row by row. Empty cells may be left out. */
    List<Value> values();
}
