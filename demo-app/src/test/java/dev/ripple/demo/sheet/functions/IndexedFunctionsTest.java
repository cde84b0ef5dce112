package dev.ripple.demo.sheet.functions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.Cells;
import dev.ripple.demo.sheet.formula.Address;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The functions that search shared indexes agree with array formulas that visit every cell, through edits. */
class IndexedFunctionsTest {
    private static final int ROWS = 400;
    private static final List<String> KEYS = List.of("1", "2", "3", "4.5", "-1", "ant", "ANT", "bee", "TRUE", "");

    /** In each pair, K is the range of keys, V that of values, and X the key that is sought. */
    private static final List<List<String>> TWINS = List.of(
            List.of("COUNTIF(K,X)", "SUMPRODUCT(--(K=X))"),
            List.of("COUNTIF(K,\"<>\"&X)", "SUMPRODUCT(--(K<>X))"),
            List.of("COUNTIF(K,\">2\")", "SUMPRODUCT(ISNUMBER(K)*(K>2))"),
            List.of("SUMIF(K,X,V)", "SUMPRODUCT((K=X)*V)"),
            List.of("SUMIF(K,\"<>\"&X,V)", "SUMPRODUCT((K<>X)*V)"),
            List.of("SUMIF(K,\"a*\",V)", "SUMPRODUCT((K=\"ant\")*V)"),
            List.of("SUMIFS(V,K,X,V,\"<30\")", "SUMPRODUCT((K=X)*(V<30)*V)"),
            List.of("SUMIF(K,\"<=2\",V)", "SUM(ISNUMBER(K)*(K<=2)*V)"),
            List.of("SUMIF(K,\">ant\",V)", "SUM(ISTEXT(K)*(K>\"ant\")*V)"),
            List.of("COUNTIFS(V,\">9\",V,\"<=40\",K,\"<>\"&X)", "SUM((V>9)*(V<=40)*(K<>X))"),
            List.of("MAXIFS(V,V,\"<50\",K,\">=1\")", "MAX(ISNUMBER(K)*(K>=1)*(V<50)*V)"),
            List.of("SUMIFS(V,K,\"<>\",K,\"<>\"&X)", "SUM((K<>\"\")*(K<>X)*V)"),
            List.of("MATCH(X,K,0)", "MATCH(TRUE,INDEX(K=X,0),0)"),
            List.of("XLOOKUP(X,K,V,,0,-1)", "LOOKUP(2,1/(K=X),V)"),
            List.of("MATCH(\"b*\",K,0)", "MATCH(TRUE,INDEX(K=\"bee\",0),0)"),
            List.of("RANK(INDEX(V,1),V)", "1+SUMPRODUCT(--(V>INDEX(V,1)))"),
            List.of("SUMPRODUCT(SMALL(V,ROW(V)-ROW(INDEX(V,1))+1)^2)", "SUMSQ(V)"),
            List.of("ROUND(VARP(V),6)", "ROUND(DEVSQ(V)/COUNT(V),6)"),
            List.of("SUBTOTAL(9,V)", "SUM(V)"));

    @Property(seed = "1", tries = 12)
    void overAnyRows(@ForAll long seed) {
        var random = new Random(seed);
        Cells cells = Cells.empty();
        cells.sheet()
                .paste(
                        Address.A1,
                        Stream.generate(() -> row(random)).limit(ROWS).toList());
        var formulas = new ArrayList<List<String>>();
        for (int range = 0; range < 4; range++) {
            int top = 1 + random.nextInt(ROWS - 1);
            int bottom = top + 1 + random.nextInt(ROWS - top);
            String key = List.of("2", "4.5", "7", "\"Ant\"", "TRUE").get(random.nextInt(5));
            for (List<String> twins : TWINS) {
                formulas.add(twins.stream()
                        .map(formula -> "="
                                + formula.replaceAll("\\bK\\b", "A" + top + ":A" + bottom)
                                        .replaceAll("\\bV\\b", "B" + top + ":B" + bottom)
                                        .replaceAll("\\bX\\b", key))
                        .toList());
            }
        }
        cells.sheet().paste(Address.of("D1"), formulas);
        for (int edit = 0; edit < 4; edit++) {
            for (int line = 1; line <= formulas.size(); line++) {
                assertThat(cells.text("D" + line)).as(cells.input("D" + line)).isEqualTo(cells.text("E" + line));
            }
            cells.sheet().paste(new Address(random.nextInt(ROWS), 0), List.of(row(random)));
        }
    }

    private static List<String> row(Random random) {
        return List.of(KEYS.get(random.nextInt(KEYS.size())), Integer.toString(random.nextInt(60)));
    }

    @Property(seed = "1", tries = 12)
    void halvingFindsTheLastNumberThatIsNotLargerAmongGapsAndText(@ForAll long seed) {
        var random = new Random(seed);
        Cells cells = Cells.empty();
        List<List<String>> rows = IntStream.range(0, ROWS)
                .mapToObj(row ->
                        List.of(List.of("", "note", Integer.toString(row / 7)).get(random.nextInt(3))))
                .toList();
        cells.sheet().paste(Address.A1, rows);
        for (int key = -1; key < ROWS / 7 + 2; key += 3) {
            String expected = "#N/A";
            for (int row = 0; row < ROWS && row / 7 <= key; row++) {
                expected = rows.get(row).get(0).matches("\\d+") ? Integer.toString(row + 1) : expected;
            }
            assertThat(cells.enter("C1", "=MATCH(" + key + ",A:A)").text("C1")).isEqualTo(expected);
        }
    }
}
