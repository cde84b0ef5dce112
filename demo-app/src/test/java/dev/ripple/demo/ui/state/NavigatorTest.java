package dev.ripple.demo.ui.state;

import static dev.ripple.demo.ui.state.Direction.DOWN;
import static dev.ripple.demo.ui.state.Direction.LEFT;
import static dev.ripple.demo.ui.state.Direction.RIGHT;
import static dev.ripple.demo.ui.state.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.formula.Address;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NavigatorTest extends Bench {
    @Test
    void jumpsGoFromBlockToBlockAndThenToTheEdge() {
        given("1", "2", "3", "", "", "6", "", "8", "9");
        assertThat(stops(6, () -> navigator.jump(DOWN, false)))
                .containsExactly("A3", "A6", "A8", "A9", "A1048576", "A1048576");
        assertThat(viewState.rows().last()).isEqualTo(Address.ROWS - 1);
        assertThat(stops(2, () -> navigator.jump(UP, false))).containsExactly("A9", "A8");
        navigator.jump(RIGHT, true);
        assertThat(selected()).isEqualTo("8:8");
    }

    @Test
    void shiftMovesTheFarCornerAndLeavesTheActiveCell() {
        select("C3");
        navigator.step(DOWN, true);
        assertThat(stops(3, () -> navigator.step(LEFT, true))).containsExactly("B3:C4", "A3:C4", "A3:C4");
        assertThat(viewState.active()).hasToString("C3");
        navigator.step(UP, false);
        assertThat(selected()).isEqualTo("C2");
    }

    @Test
    void enterAndTabGoRoundWithinASelection() {
        select("B2:C3");
        assertThat(stops(4, () -> navigator.advance(DOWN))).containsOnly("B2:C3");
        navigator.advance(UP);
        assertThat(viewState.active()).hasToString("C3");
        navigator.advance(RIGHT);
        navigator.advance(RIGHT);
        assertThat(viewState.active()).hasToString("C2");
    }

    @Test
    void enterAfterTabsGoesBackToTheColumnWhereTheyBegan() {
        select("B2");
        stops(3, () -> navigator.advance(RIGHT));
        assertThat(stops(2, () -> navigator.advance(DOWN))).containsExactly("B3", "B4");
    }

    @Test
    void aPageKeepsTheSelectionWhereItIsOnTheScreen() {
        select("A4");
        navigator.page(DOWN, false);
        assertThat(List.of(selected(), viewState.inView().toString())).containsExactly("A14", "A11:E20");
    }

    @Test
    void wideningWholeColumnsDoesNotScrollToTheirEnd() {
        editor.steer(CellSelection::wholeColumns);
        navigator.step(RIGHT, true);
        assertThat(selected()).isEqualTo("A:B");
        assertThat(viewState.rows().first()).isZero();
    }

    @Test
    void hiddenRowsAreNeitherShownNorVisited() {
        hideRows(IntStream.range(2, 50_000).boxed().collect(Collectors.toSet()));
        assertThat(viewState.rows().inView()).startsWith(0, 1, 50_000).hasSize(10);
        assertThat(stops(2, () -> navigator.step(DOWN, false))).containsExactly("A2", "A50001");
    }

    @Test
    void eachSheetKeepsItsSelectionAndItsScrolling() {
        given("1|2|3", "4");
        navigator.end(true, false);
        viewState.rows().scrollBy(30.4);
        session.tabs().add();
        assertThat(List.of(selected(), viewState.rows().offset())).containsExactly("A1", 0.0);
        navigator.turnSheet(-1);
        assertThat(List.of(selected(), viewState.rows().offset())).containsExactly("C2", 30.0);
    }

    @Test
    void theNameBoxDefinesANameAndGoesToIt() {
        given("1", "2");
        select("A1:A2");
        session.nameBox().enter("prices");
        session.tabs().add();
        sheet.enter(Address.of("B1"), "=SUM(prices)");
        session.nameBox().enter(" PRICES ");
        assertThat(List.of(selected(), session.nameBox().text(), shown("B1").get(0)))
                .containsExactly("A1:A2", "prices", "3");
        session.nameBox().enter("sheet2!z500");
        assertThat(viewState.inView().contains(Address.of("Z500"))).isTrue();
        assertThat(session.nameBox().enter("no name")).isFalse();
        assertThat(notice()).contains("cannot be a name");
    }

    @Property(tries = 100, seed = "7")
    void linesAgreeWithAddingUpTheirSizes(@ForAll Random random) {
        var sizes = new TreeMap<Integer, Integer>();
        random.ints(12, 0, 20).forEach(line -> sizes.put(line, random.nextInt(3) * 4));
        var lines = new LineSizes(21, 5, sizes);
        int position = 0;
        int shownLast = -1;
        for (int line = 0; line < 21; line++) {
            assertThat(lines.start(line)).isEqualTo(position);
            int size = sizes.getOrDefault(line, 5);
            if (size > 0) {
                assertThat(List.of(lines.at(position), lines.at(position + size - 0.5)))
                        .containsOnly(line);
                assertThat(lines.next(line, -1)).isEqualTo(shownLast < 0 ? line : shownLast);
                shownLast = line;
            }
            position += size;
        }
    }

    private List<String> stops(int count, Runnable key) {
        List<String> stops = new ArrayList<>();
        for (int press = 0; press < count; press++) {
            key.run();
            stops.add(selected());
        }
        return stops;
    }
}
