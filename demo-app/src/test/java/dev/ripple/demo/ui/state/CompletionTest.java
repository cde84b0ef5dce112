package dev.ripple.demo.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompletionTest extends Bench {
    private final Completion completion = session.completion();

    @Test
    void functionsAndNamesAreSuggestedAndTheChosenOneIsWritten() {
        viewState.workbook().define("sumOfAll", "=1");
        type("=1+sum");
        assertThat(completion.suggestions()).startsWith("SUM(", "SUMIF(", "SUMIFS(", "sumOfAll");
        completion.move(1);
        completion.accept(completion.chosen().orElseThrow());
        assertThat(editor.draft()).isEqualTo(new EditText("=1+SUMIF(", 9, 9));
        assertThat(completion.suggestions()).isEmpty();
    }

    @Test
    void aLongListScrollsWithTheChoiceAndStaysAwayOnceDismissed() {
        type("=s");
        completion.move(-1);
        assertThat(completion.suggestions())
                .hasSize(8)
                .endsWith(completion.chosen().orElseThrow());
        completion.dismiss();
        assertThat(completion.chosen()).isEmpty();
        type("u");
        assertThat(completion.chosen()).isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"su", "=\"a su", "='my su", "=Sheet1!su", "=A1:su", "=T[su", "=B2"})
    void nothingIsSuggestedWhereNoFunctionCanStart(String text) {
        type(text);
        assertThat(completion.suggestions()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            =ROUND(                    | ROUND | 0
            =round(SUM(1,2),           | ROUND | 1
            =IF(A1,"a,(b",             | IF    | 2
            =IF(A1,(1+                 | IF    | 1
            =INDEX({1,2;3,4},          | INDEX | 1
            =IF(A1,ROUND(1,2,          | ROUND | -1
            """)
    void theHintNamesTheArgumentAtTheCaret(String text, String function, int parameter) {
        type(text);
        assertThat(completion.hint())
                .get()
                .extracting(Completion.Hint::function, Completion.Hint::current)
                .containsExactly(function, parameter);
    }
}
