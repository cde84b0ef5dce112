package dev.ripple.demo.sheet.formula;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.Cells;
import dev.ripple.demo.sheet.value.Value;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Feeds the parser generated text. More of it runs with {@code -Dripple.formulas=N}, N times as much. */
class ParserFuzzTest {
    private static final int PER_TRY = 300 * Integer.getInteger("ripple.formulas", 1);
    private static final Address HOME = Address.of("C5");
    private static final List<String> OPERANDS = List.of(
            "A1",
            "$b$2",
            "XFD1048576",
            "A:A",
            "$3:4",
            "a1:B$9",
            "Test!A1",
            "'It''s'!C1:C2",
            "Test:Other!B2",
            "1",
            ".5",
            "1e3",
            "\"\"",
            "\"a\"\"b\"",
            "true",
            "#N/A",
            "#REF!",
            "Test!#REF!",
            "#REF!$A$1",
            "_xlfn.LAMBDA(_xlpm.a,_xlpm.a)(A2)",
            "rate",
            "Test!rate",
            "{1,-2;\"x\",TRUE}",
            "Sales[[#All],[a']]]",
            "[1]Data!A1");
    private static final List<String> NOISE = List.of(
            "(",
            ")",
            "{",
            "}",
            "[",
            "]",
            "'",
            "\"",
            "!",
            ":",
            ",",
            ";",
            " ",
            "\n",
            "$",
            "#",
            "%",
            "-",
            "+",
            "<",
            "=",
            "\\",
            ".",
            "@",
            "e",
            "R1C1",
            "SUM(",
            "LOG10",
            "XFE1",
            "A0",
            "A1048577",
            "99999999999",
            "1e999",
            "é",
            "ß",
            "İ",
            "\uD83D\uDE00",
            "\uD83D",
            "\0");

    @Property(seed = "20240614", tries = 50)
    void wellFormedFormulasParseAndSurviveBeingWrittenOutAnywhere(@ForAll long seed) {
        var random = new Random(seed);
        for (int count = 0; count < PER_TRY / 3; count++) {
            assertStable(Formula.parse("=" + expression(random, 4), HOME));
        }
    }

    @Property(seed = "20240615", tries = 50)
    void damagedFormulasAreRefusedWithAPositionOrElseEvaluate(@ForAll long seed) {
        var random = new Random(seed);
        Cells cells = Cells.empty().enter("A1", "2").enter("B2", "pear");
        for (int count = 0; count < PER_TRY; count++) {
            var text = new StringBuilder("=" + expression(random, 2));
            for (int damage = random.nextInt(3); damage >= 0; damage--) {
                int at = 1 + random.nextInt(text.length());
                text.replace(at, at + random.nextInt(3), pick(random, random.nextInt(4) == 0 ? OPERANDS : NOISE));
            }
            String formula = text.toString();
            assertThat(Mention.in(formula))
                    .allMatch(mention -> mention.start() < mention.end() && mention.end() <= formula.length());
            assertThat(Notation.CONTINENTAL.translate(formula, Notation.ENGLISH))
                    .hasSameSizeAs(formula);
            try {
                cells.enter("C5", formula);
            } catch (FormulaException refusal) {
                assertThat(refusal.position()).as(formula).isBetween(0, formula.length());
                continue;
            }
            assertThat(cells.value("C5")).as(formula).isNotEqualTo(Value.BLANK);
            assertStable(Formula.parse(formula, HOME));
        }
    }

    private static void assertStable(Formula formula) {
        String text = formula.text(HOME);
        assertThat(tree(Formula.parse(text, HOME))).as(text).isEqualTo(tree(formula));
        String abroad = Notation.ENGLISH.translate(text, Notation.CONTINENTAL);
        assertThat(Notation.CONTINENTAL.translate(abroad, Notation.ENGLISH)).isEqualTo(text);
        for (Address other : List.of(Address.A1, Address.of("D9"))) {
            String copy = formula.cutOffAt(other).orElse(formula.text(other));
            assertThat(Formula.parse(copy, other).text(other)).isEqualTo(copy);
        }
    }

    /** Positions are left out, as A01 is written A1. */
    private static String tree(Formula formula) {
        return formula.expr().toString().replaceAll("start=\\d+", "");
    }

    private static String expression(Random random, int depth) {
        if (depth == 0) {
            return pick(random, OPERANDS);
        }
        String inner = expression(random, depth - 1);
        return switch (random.nextInt(8)) {
            case 0 -> "-" + inner + "%";
            case 1 -> "( " + inner + ")";
            case 2 -> "sum(" + inner + ",," + expression(random, depth - 1) + ")";
            case 3 -> "IF(" + inner + ";" + expression(random, 0) + ")";
            case 4 -> "SUM((A1,B2:B3 B:B),A1:IF(" + inner + ",B2))";
            default ->
                inner
                        + pick(random, List.of("+", " - ", "*", "/", "^", "&", "<>", ">="))
                        + expression(random, depth - 1);
        };
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
