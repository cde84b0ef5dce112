package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.MANY;
import static dev.ripple.demo.sheet.functions.SheetFunction.logical;
import static dev.ripple.demo.sheet.functions.SheetFunction.numeric;
import static dev.ripple.demo.sheet.functions.SheetFunction.textual;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions that take text apart and put it together. */
final class TextFunctions {
    private static final Pattern CONTROLS = Pattern.compile("[\\x00-\\x1F]");
    private static final Pattern SPACES = Pattern.compile(" +");

    private TextFunctions() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "LEN" -> numeric(1, 1, call -> call.text(0).length());
            case "LEFT" -> textual(1, 2, call -> end(call, true));
            case "RIGHT" -> textual(1, 2, call -> end(call, false));
            case "MID" -> textual(3, 3, TextFunctions::middle);
            case "REPLACE" -> textual(4, 4, TextFunctions::replace);
            case "SUBSTITUTE" -> textual(3, 4, TextFunctions::substitute);
            case "FIND" -> numeric(2, 3, call -> find(call, false));
            case "SEARCH" -> numeric(2, 3, call -> find(call, true));
            case "LOWER" -> textual(1, 1, call -> call.text(0).toLowerCase(Locale.ROOT));
            case "UPPER" -> textual(1, 1, call -> upper(call.text(0)));
            case "TRIM" -> textual(1, 1, call -> trim(call.text(0)));
            case "CLEAN" -> textual(1, 1, call -> CONTROLS.matcher(call.text(0)).replaceAll(""));
            case "PROPER" -> textual(1, 1, call -> proper(call.text(0)));
            case "EXACT" -> logical(2, 2, call -> call.text(0).equals(call.text(1)));
            case "REPT" -> textual(2, 2, TextFunctions::repeat);
            case "CONCATENATE" -> textual(1, MANY, TextFunctions::concatenate);
            case "CONCAT" -> textual(1, MANY, call -> join(call, 0, List.of(""), true));
            case "TEXTJOIN" ->
                textual(3, MANY, call -> join(call, 2, delimiters(call), call.isOmitted(1) || call.truth(1)));
            default -> null;
        };
    }

    private static int count(double number) {
        require(number >= 0, ErrorCode.VALUE, "A count of characters cannot be negative.");
        return (int) Math.min(number, Value.Text.MAX_LENGTH + 1);
    }

    /** Returns an index from zero. */
    private static int position(double number) {
        require(number >= 1, ErrorCode.VALUE, "Positions count from 1.");
        return count(number - 1);
    }

    /** Unlike LEN and MID, these two keep an emoji in one piece, as in Excel. */
    private static String end(Call call, boolean left) {
        String text = call.text(0);
        int count = Math.min(count(call.number(1, 1)), text.codePointCount(0, text.length()));
        return left
                ? text.substring(0, text.offsetByCodePoints(0, count))
                : text.substring(text.offsetByCodePoints(text.length(), -count));
    }

    private static String middle(Call call) {
        String text = call.text(0);
        double start = call.number(1);
        int count = count(call.number(2));
        return cut(text, position(start), position(start) + count);
    }

    private static String replace(Call call) {
        String text = call.text(0);
        int start = position(call.number(1));
        int end = start + count(call.number(2));
        return cut(text, 0, start) + call.text(3) + cut(text, end, text.length());
    }

    private static String cut(String text, int from, int to) {
        return text.substring(Math.min(from, text.length()), Math.min(to, text.length()));
    }

    private static String substitute(Call call) {
        String text = call.text(0);
        String old = call.text(1);
        String replacement = call.text(2);
        int only = call.count() < 4 ? -1 : position(call.number(3));
        var result = new StringBuilder();
        int done = 0;
        int at = old.isEmpty() ? -1 : text.indexOf(old);
        for (int found = 0; at >= 0; found++) {
            if (only < 0 || found == only) {
                Coercion.checkLength(
                        result.append(text, done, at).append(replacement).length());
                done = at + old.length();
            }
            at = text.indexOf(old, at + old.length());
        }
        return result.append(text, done, text.length()).toString();
    }

    private static double find(Call call, boolean wildcards) {
        String sought = call.text(0);
        String text = call.text(1);
        int from = position(call.number(2, 1));
        call.spend((long) sought.length() * text.length() / 8);
        int at = from > text.length()
                ? -1
                : wildcards ? Wildcard.of(sought).find(text, from) : text.indexOf(sought, from);
        require(at >= 0, ErrorCode.VALUE, "The text that is sought is not there.");
        return at + 1;
    }

    /** Letter by letter, so that ß does not become SS. */
    private static String upper(String text) {
        var result = new StringBuilder();
        text.codePoints().map(Character::toUpperCase).forEach(result::appendCodePoint);
        return result.toString();
    }

    /** Each letter that follows no other becomes a capital. */
    private static String proper(String text) {
        var result = new StringBuilder();
        boolean inWord = false;
        for (int letter : text.codePoints().toArray()) {
            result.appendCodePoint(inWord ? Character.toLowerCase(letter) : Character.toUpperCase(letter));
            inWord = Character.isLetter(letter) || (inWord && Character.getType(letter) == Character.NON_SPACING_MARK);
        }
        return result.toString();
    }

    private static String trim(String text) {
        return SPACES.splitAsStream(text).filter(word -> !word.isEmpty()).collect(Collectors.joining(" "));
    }

    private static String repeat(Call call) {
        String text = call.text(0);
        int times = count(call.number(1));
        Coercion.checkLength((long) text.length() * times);
        return text.repeat(times);
    }

    private static String concatenate(Call call) {
        var result = new StringBuilder();
        for (int index = 0; index < call.count(); index++) {
            result.append(call.text(index));
        }
        return result.toString();
    }

    private static List<String> delimiters(Call call) {
        Matrix written = Operands.matrix(call.operand(0));
        return IntStream.range(0, (int) Math.min(Operands.size(written), Value.Text.MAX_LENGTH))
                .mapToObj(at -> Coercion.text(written.get(at / written.width(), at % written.width())))
                .toList();
    }

    private static String join(Call call, int first, List<String> delimiters, boolean skipEmpty) {
        var result = new StringBuilder();
        int[] joined = {0};
        boolean skip = skipEmpty || delimiters.stream().allMatch(String::isEmpty);
        Table.Visitor append = (row, column, value) -> {
            String text = Coercion.text(value);
            if (!skip || !text.isEmpty()) {
                result.append(joined[0] == 0 ? "" : delimiters.get((joined[0] - 1) % delimiters.size()));
                joined[0]++;
                Coercion.checkLength(result.append(text).length());
            }
        };
        for (int index = first; index < call.count(); index++) {
            for (Operand part : Operands.parts(call.operand(index))) {
                Table table = skip ? Operands.table(part) : Operands.matrix(part);
                call.spend(call.isBroadcast() ? Operands.size(table) : 0);
                if (skip) {
                    table.forEach(append);
                    continue;
                }
                for (int at = 0; at < Operands.size(table); at++) {
                    append.visit(0, 0, table.get(at / table.width(), at % table.width()));
                }
            }
        }
        return result.toString();
    }
}
