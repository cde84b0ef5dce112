package dev.ripple.demo.sheet.functions;

import java.util.Map;
import java.util.Optional;

/** The table of functions. */
final class Functions {
    private static final Map<String, SheetFunction> TABLE =
            Map.of("IF", new SheetFunction(2, 3, Logic::choose), "SUM", new SheetFunction(1, 255, Aggregates::sum));

    private Functions() {}

    /** Returns the function with this name, given in capitals. */
    static Optional<SheetFunction> named(String name) {
        return Optional.ofNullable(TABLE.get(name));
    }
}
