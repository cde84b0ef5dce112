package dev.ripple.demo.sheet.value;

import dev.ripple.demo.sheet.value.Symbol.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a format code between its semicolons, and the choice among them. */
final class Sections {
    private static final int MOST = 4;

    private final List<Section> numbers = new ArrayList<>();
    private final List<Symbol> text;
    private final String textColour;

    /** Throws {@link IllegalArgumentException} for a code that Excel refuses. */
    Sections(String code) {
        List<List<Symbol>> parts = FormatLexer.split(code);
        List<String> colours = parts.stream().map(Sections::takeColour).toList();
        if (parts.size() > MOST) {
            throw new IllegalArgumentException("it has more than four sections");
        }
        List<Symbol> last = parts.get(parts.size() - 1);
        boolean endsWithText = parts.size() == MOST
                || (Symbol.count(last, Kind.TEXT) > 0
                        && Symbol.count(last, Kind.DIGIT) + Symbol.count(last, Kind.DATE) == 0);
        text = endsWithText ? last : List.of(new Symbol(Kind.TEXT, "@"));
        textColour = endsWithText ? colours.get(parts.size() - 1) : "";
        int count = endsWithText ? parts.size() - 1 : parts.size();
        for (int at = 0; at < count; at++) {
            List<Symbol> symbols = new ArrayList<>(parts.get(at));
            int written = Symbol.find(symbols, Kind.CONDITION);
            Condition condition = written < symbols.size()
                    ? Condition.of(symbols.remove(written).text())
                    : implied(at, count);
            numbers.add(new Section(condition, NumberLayout.of(symbols), colours.get(at)));
        }
        if (numbers.isEmpty() || (count == 1 && !numbers.get(0).condition().equals(Condition.ALWAYS))) {
            numbers.add(new Section(Condition.ALWAYS, NumberLayout.of(List.of(new Symbol(Kind.GENERAL, ""))), ""));
        }
    }

    private static String takeColour(List<Symbol> section) {
        int at = Symbol.find(section, Kind.COLOUR);
        String colour = at < section.size() ? section.get(at).text() : "";
        section.removeIf(symbol -> symbol.kind() == Kind.COLOUR);
        return colour;
    }

    String colour(Value value) {
        if (value instanceof Value.Numeric numeric) {
            return numbers.stream()
                    .filter(section -> section.condition().holds(numeric.number()))
                    .findFirst()
                    .map(Section::colour)
                    .orElse("");
        }
        return value instanceof Value.Text ? textColour : "";
    }

    private static Condition implied(int at, int count) {
        if (at == count - 1) {
            return Condition.ALWAYS;
        }
        return new Condition(at == 1 ? "<" : count == 2 ? ">=" : ">", 0);
    }

    boolean isDate() {
        return numbers.get(0).layout() instanceof DateLayout;
    }

    String write(String words) {
        return Symbol.print(text, words);
    }

    @Nullable String write(double number, boolean from1904) {
        boolean onlyNegativesLeft = false;
        for (Section section : numbers) {
            Condition condition = section.condition();
            if (condition.holds(number)) {
                // A section that only negative numbers reach supplies its own sign.
                boolean unsigned = onlyNegativesLeft || condition.takesOnlyNegatives();
                return section.layout().write(unsigned ? Math.abs(number) : number, from1904);
            }
            onlyNegativesLeft |= condition.operator().startsWith(">") && condition.limit() <= 0;
        }
        return null;
    }

    double round(double number) {
        return numbers.stream()
                .filter(section -> section.condition().holds(number))
                .findFirst()
                .map(section -> section.layout() instanceof DecimalLayout decimal ? decimal.round(number) : number)
                .orElse(number);
    }

    private record Section(Condition condition, NumberLayout layout, String colour) {}

    private record Condition(String operator, double limit) {
        static final Condition ALWAYS = new Condition("<", Double.POSITIVE_INFINITY);

        static Condition of(String text) {
            int length = text.startsWith("<=") || text.startsWith(">=") || text.startsWith("<>") ? 2 : 1;
            double limit = Numbers.parse(text.substring(length))
                    .orElseThrow(() -> new IllegalArgumentException("[" + text + "] compares with no number"));
            return new Condition(text.substring(0, length), limit);
        }

        boolean holds(double number) {
            return operator.contains(number < limit ? "<" : number > limit ? ">" : "=");
        }

        boolean takesOnlyNegatives() {
            return !operator.contains(">") && limit <= 0 && !holds(0);
        }
    }
}
