package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.formula.Expr;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A function's name and parameters, as the file {@code signatures.txt} beside this class lists them. */
public final class Signature {
    private static final String MARKS = "&#>~";
    private static final Map<String, String> LINES = readLines();

    private static final Map<String, Signature> PARSED = new ConcurrentHashMap<>();

    private final String name;
    private final String result;
    private final List<String> parameters = new ArrayList<>();
    private final List<Use> uses = new ArrayList<>();
    /** How many of the last parameters repeat, if any do. */
    private int repeating;

    /** How a function takes an argument. All but the first stand in the order of their marks. */
    enum Use {
        /** One value. For many, the function is called once for each. */
        VALUE,
        /** A range or an array as a whole. */
        RANGE,
        /** The same, with the argument evaluated as an array formula even in an old plain one. */
        ARRAY,
        /** It may become the result, as a branch of IF does. */
        RESULT,
        /** One value. For an array the function is called once for each, but a range is not taken apart. */
        STRICT
    }

    private Signature(String name, String line) {
        this.name = name;
        String[] sides = line.split(" -> ", -1);
        result = sides.length > 1 ? sides[1] : "";
        int group = 0;
        for (String word : sides[0].isEmpty() ? new String[0] : sides[0].split(", ", -1)) {
            int at = word.startsWith("[") ? 1 : 0;
            group = at == 1 ? uses.size() : group;
            int mark = MARKS.indexOf(word.charAt(at));
            parameters.add(mark < 0 ? word : word.substring(0, at) + word.substring(at + 1));
            if (word.equals("...")) {
                repeating = uses.size() - group;
            } else {
                uses.add(Use.values()[mark + 1]);
            }
        }
    }

    private static Map<String, String> readLines() {
        try (InputStream file = Objects.requireNonNull(Signature.class.getResourceAsStream("signatures.txt"))) {
            var lines = new HashMap<String, String>();
            for (String line : new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList()) {
                int colon = line.indexOf(':');
                if (colon > 0 && !line.startsWith("//")) {
                    for (String name : line.substring(0, colon).split(" ", -1)) {
                        lines.put(name, line.substring(colon + 1).strip());
                    }
                }
            }
            return lines;
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Returns the signature of the function with this name, in any case. */
    public static Optional<Signature> of(String name) {
        return Optional.ofNullable(PARSED.computeIfAbsent(name.toUpperCase(Locale.ROOT), Signature::parse));
    }

    private static @Nullable Signature parse(String name) {
        String line = LINES.get(name);
        return line == null ? null : new Signature(name, line);
    }

    /** Returns the signatures of all functions that a user types, in the order of their names. */
    public static List<Signature> all() {
        return LINES.keySet().stream()
                .filter(name -> !name.equals(Expr.Call.SINGLE) && !name.equals(Expr.Call.SPILL))
                .sorted()
                .flatMap(name -> of(name).stream())
                .toList();
    }

    /** Returns the name, in capitals. */
    public String name() {
        return name;
    }

    /** Returns the parameters to show. Square brackets enclose optional ones, and {@code ...} says that those repeat. */
    public List<String> parameters() {
        return List.copyOf(parameters);
    }

    /** Returns the index among the {@link #parameters} of the one that takes an argument, or -1 if there are too many. */
    public int parameterAt(int argument) {
        int count = uses.size();
        return argument < count ? argument : repeating == 0 ? -1 : count - repeating + (argument - count) % repeating;
    }

    Use useAt(int argument) {
        int index = parameterAt(argument);
        return index < 0 ? Use.VALUE : uses.get(index);
    }

    /** Returns the shape of the result, given that of the first argument. */
    Shape result(Shape first) {
        return switch (result) {
            case "array" -> Shape.ARRAY;
            case "any" -> Shape.ANY;
            case "column" -> Shape.array(true, false);
            case "row" -> Shape.array(false, true);
            case "same" -> first.values();
            case "part" -> first;
            default -> Shape.ONE;
        };
    }

    /** Returns a call with the parameters' names, such as {@code ROUND(number, digits)}. */
    @Override
    public String toString() {
        return name + "(" + String.join(", ", parameters) + ")";
    }
}
