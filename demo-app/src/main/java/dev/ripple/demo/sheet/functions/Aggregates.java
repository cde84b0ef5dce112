package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;

/** Functions of many numbers. */
final class Aggregates {
    private Aggregates() {}

    /** Text and truth values count when written out, but not in cells. The first error is the result. */
    static Operand sum(Call call) {
        var total = new Summary();
        for (int index = 0; index < call.count() && total.error() == null; index++) {
            Operand operand = call.operand(index);
            if (operand instanceof Value value) {
                total.add(0, 0, value.toNumber());
            } else if (operand instanceof Union union) {
                union.areas().forEach(area -> total.add(area.summary()));
            } else {
                total.add(((Table) operand).summary());
            }
        }
        return total.error() != null ? total.error() : Value.of(total.sum());
    }
}
