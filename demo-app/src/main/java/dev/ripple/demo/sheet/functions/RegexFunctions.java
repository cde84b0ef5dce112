package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.general;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Functions of regular expressions. Java's are close to Excel's, which are PCRE2. */
final class RegexFunctions {
    /** How many characters the search of one text may look at. */
    private static final int MOST_STEPS = 1 << 26;

    private static final Pattern GROUP = Pattern.compile("\\$(?:(\\$)|(\\d{1,9})|\\{(\\d{1,9})}|\\{?(\\w+)}?)");
    private static final Pattern OTHER_SYNTAX = Pattern.compile("\\\\.|\\(\\?P<|\\[:([a-z]+):]");

    private RegexFunctions() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "REGEXTEST" -> general(2, 3, call -> search(call, 2, matcher -> new Value.Logical(matcher.find())));
            case "REGEXEXTRACT" -> general(2, 4, call -> search(call, 3, matcher -> extract(matcher, call.integer(2))));
            case "REGEXREPLACE" -> general(3, 5, call -> search(call, 4, matcher -> replace(matcher, call)));
            default -> null;
        };
    }

    /** Reads all arguments first, as a search that overflows the stack is caught and a read that does must not be. */
    private static Operand search(Call call, int caseAt, Function<Matcher, Operand> search) {
        var text = new CountedText(call.text(0));
        String written = call.text(1);
        IntStream.range(2, caseAt).forEach(index -> Failure.unlessError(call.value(index)));
        int flags = TextSplitting.flag(call, caseAt) ? Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE : 0;
        Pattern pattern = call.once(List.of(written, flags), () -> compile(written, flags));
        try {
            Operand result = search.apply(pattern.matcher(text));
            call.spend(text.steps);
            return result;
        } catch (StackOverflowError repeatedTooOften) {
            throw new LimitException("A group in the regular expression repeats too often for this text.");
        }
    }

    /** Java spells named groups and classes such as {@code [:alpha:]} otherwise. */
    private static Pattern compile(String written, int flags) {
        String translated = OTHER_SYNTAX.matcher(written).replaceAll(found -> {
            String name = found.group(1);
            return Matcher.quoteReplacement(
                    name == null
                            ? found.group().replace("?P<", "?<")
                            : "\\p{"
                                    + (name.equals("xdigit")
                                            ? "XDigit"
                                            : Character.toUpperCase(name.charAt(0)) + name.substring(1))
                                    + "}");
        });
        try {
            return Pattern.compile(translated, flags);
        } catch (PatternSyntaxException malformed) {
            throw new Failure(
                    ErrorCode.VALUE, "The regular expression is malformed: " + malformed.getDescription() + ".");
        }
    }

    private static Operand extract(Matcher matcher, int mode) {
        require(
                mode >= 0 && mode <= 2,
                ErrorCode.VALUE,
                "The mode is 0 for the first match, 1 for all, or 2 for the groups of the first.");
        require(matcher.find(), ErrorCode.NOT_AVAILABLE, "The text has no match.");
        if (mode == 0) {
            return new Value.Text(matcher.group());
        }
        require(mode == 1 || matcher.groupCount() > 0, ErrorCode.VALUE, "The regular expression has no groups.");
        Stream<String> texts = mode == 1
                ? matcher.reset().results().map(MatchResult::group)
                : IntStream.rangeClosed(1, matcher.groupCount())
                        .mapToObj(group -> Objects.toString(matcher.group(group), ""));
        return Matrix.column(texts.map(Value.Text::new).toList()).transposedIf(true);
    }

    /** Occurrence 0 is all of them, and a negative one counts from the end. */
    private static Value replace(Matcher matcher, Call call) {
        String text = call.text(0);
        String replacement = call.text(2);
        int occurrence = call.integer(3);
        long only = occurrence < 0 ? matcher.results().count() + occurrence + 1 : occurrence;
        var result = new StringBuilder();
        int done = 0;
        matcher.reset();
        for (int found = 1; matcher.find(); found++) {
            if (occurrence == 0 || found == only) {
                result.append(text, done, matcher.start());
                Matcher group = GROUP.matcher(replacement);
                while (group.find()) {
                    group.appendReplacement(result, Matcher.quoteReplacement(captured(matcher, group)));
                    Coercion.checkLength(result.length());
                }
                Coercion.checkLength(group.appendTail(result).length());
                done = matcher.end();
            }
        }
        return Coercion.bounded(result.append(text, done, text.length()).toString());
    }

    /** Returns what {@code $1}, <code>${name}</code> or {@code $$} in a replacement stands for. */
    private static String captured(Matcher match, Matcher reference) {
        if (reference.group(1) != null) {
            return "$";
        }
        String number = reference.group(2) != null ? reference.group(2) : reference.group(3);
        try {
            return Objects.toString(
                    number != null ? match.group(Integer.parseInt(number)) : match.group(reference.group(4)), "");
        } catch (IllegalArgumentException | IndexOutOfBoundsException missing) {
            throw new Failure(ErrorCode.VALUE, "The regular expression has no group " + reference.group() + ".");
        }
    }

    /** Counts the characters that a search looks at, so that one that backtracks without end is stopped. */
    private static final class CountedText implements CharSequence {
        private final String text;
        private int steps;

        CountedText(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            if (++steps > MOST_STEPS) {
                throw new LimitException("The regular expression takes too long for this text. Make it simpler.");
            }
            Checkpoints.at(steps);
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
