package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.general;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Functions that cut text at delimiters. */
final class TextSplitting {
    private static final Value NOT_FOUND = ErrorCode.NOT_AVAILABLE.because("The text has no such delimiter.");

    private TextSplitting() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "TEXTBEFORE", "TEXTAFTER" -> general(2, 6, call -> side(call, name.equals("TEXTAFTER")));
            case "TEXTSPLIT" -> general(2, 6, TextSplitting::split);
            default -> null;
        };
    }

    /** A negative instance counts from the end. */
    private static Operand side(Call call, boolean after) {
        String text = call.text(0);
        var delimiters = new Delimiters(call, 1, flag(call, 3));
        int instance = call.option(2, 1);
        boolean endCounts = flag(call, 4);
        require(
                instance != 0 && (text.isEmpty() || Math.abs((long) instance) <= text.length()),
                ErrorCode.VALUE,
                "The instance counts from 1, or back from -1, and is at most the text's length.");
        call.spend((long) text.length() * delimiters.texts.size());
        int step = Integer.signum(instance);
        int left = Math.abs(instance);
        int at = step > 0 ? 0 : text.length();
        while (at >= 0 && at <= text.length()) {
            int length = delimiters.lengthAt(text, at, step > 0);
            int beyond = at + step * length;
            if (length == 0 || (length > 0 && --left == 0)) {
                return new Value.Text(
                        after ? text.substring(Math.max(at, beyond)) : text.substring(0, Math.min(at, beyond)));
            }
            at = length < 0 ? at + step : beyond;
        }
        if (endCounts && left == 1) {
            return new Value.Text(after == (step > 0) ? "" : text);
        }
        return call.isOmitted(5) ? NOT_FOUND : call.value(5);
    }

    private static Operand split(Call call) {
        String text = call.text(0);
        boolean skipEmpty = call.truth(3);
        boolean ignoreCase = flag(call, 4);
        Value padding = Reshaping.padding(call, 5);
        require(!call.isOmitted(1) || !call.isOmitted(2), ErrorCode.VALUE, "TEXTSPLIT needs a delimiter.");
        require(!text.isEmpty(), ErrorCode.VALUE, "There is no text to split.");
        var columns = new Delimiters(call, 1, ignoreCase);
        var rows = new Delimiters(call, 2, ignoreCase);
        require(
                !columns.texts.contains("") && !rows.texts.contains(""),
                ErrorCode.VALUE,
                "A delimiter cannot be empty.");
        List<List<String>> parts = rows.split(text, skipEmpty).stream()
                .map(row -> columns.split(row, skipEmpty))
                .filter(row -> !row.isEmpty())
                .toList();
        Failure.raise(parts.isEmpty() ? Reshaping.EMPTY : null);
        return Matrix.of(
                parts.size(),
                parts.stream().mapToInt(List::size).max().orElse(1),
                (row, column) -> column < parts.get(row).size()
                        ? new Value.Text(parts.get(row).get(column))
                        : padding);
    }

    /** Returns an argument that is 0 or 1. */
    static boolean flag(Call call, int index) {
        int flag = call.integer(index);
        require(flag == 0 || flag == 1, ErrorCode.VALUE, "Argument " + (index + 1) + " is 0 or 1.");
        return flag == 1;
    }

    /** The delimiters of one argument. Where several fit, the first of them counts. */
    private static final class Delimiters {
        final List<String> texts;
        private final boolean ignoreCase;

        Delimiters(Call call, int index, boolean ignoreCase) {
            this.ignoreCase = ignoreCase;
            texts = call.isOmitted(index)
                    ? List.of()
                    : call.once(
                            index,
                            () -> call.matrix(index).toList().stream()
                                    .map(Coercion::text)
                                    .distinct()
                                    .toList());
        }

        /** Returns the length of the delimiter that starts at a place, or else that ends there, or -1. */
        int lengthAt(String text, int at, boolean starts) {
            for (String delimiter : texts) {
                if (text.regionMatches(
                        ignoreCase, starts ? at : at - delimiter.length(), delimiter, 0, delimiter.length())) {
                    return delimiter.length();
                }
            }
            return -1;
        }

        List<String> split(String text, boolean skipEmpty) {
            var parts = new ArrayList<String>();
            int start = 0;
            for (int at = 0; at < text.length(); ) {
                int length = lengthAt(text, at, true);
                if (length > 0) {
                    parts.add(text.substring(start, at));
                    start = at + length;
                }
                at += Math.max(length, 1);
            }
            parts.add(text.substring(start));
            parts.removeIf(part -> skipEmpty && part.isEmpty());
            return parts;
        }
    }
}
