package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Value;
import java.util.List;

/** Functions that choose. */
final class Logic {
    private Logic() {}

    /** Only the branch that is taken is evaluated, so the other is no dependency. With no third argument it is FALSE. */
    static Value choose(List<Operand> arguments) {
        Value condition = arguments.get(0).value();
        Value number = (condition instanceof Value.Text text && Value.parse(text.text()) instanceof Value.Logical spelt
                        ? spelt
                        : condition)
                .toNumber();
        if (!(number instanceof Value.Numeric numeric)) {
            return number;
        }
        int branch = numeric.number() != 0 ? 1 : 2;
        return branch < arguments.size() ? arguments.get(branch).value() : new Value.Logical(false);
    }
}
