package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;

/** Functions that choose. */
final class Logic {
    private Logic() {}

    /** Only the branch that is taken is evaluated, so the other is no dependency. With no third argument it is FALSE. */
    static Operand choose(Call call) {
        Value condition = call.value(0);
        Value number = (condition instanceof Value.Text text && Value.parse(text.text()) instanceof Value.Logical spelt
                        ? spelt
                        : condition)
                .toNumber();
        if (!(number instanceof Value.Numeric numeric)) {
            return number;
        }
        int branch = numeric.number() != 0 ? 1 : 2;
        return branch < call.count() ? call.operand(branch) : new Value.Logical(false);
    }
}
