package dev.ripple.signals.inspect;

import dev.ripple.signals.NodeView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Puts the chain of causes of a step into words, a line for each. */
final class Explanation {
    private static final int MOST_LINES = 40;

    private Explanation() {}

    static String of(Step last, Predicate<? super NodeView> test, Function<Step, String> wording) {
        List<Step> chain = new ArrayList<>(List.of(last));
        for (Step step = last.cause().orElse(null);
                step != null;
                step = step.cause().orElse(null)) {
            if (isWorthALine(step, chain.get(chain.size() - 1))
                    && step.node().view().map(test::test).orElse(true)) {
                chain.add(step);
            }
        }
        Collections.reverse(chain);
        var text = new StringBuilder(wording.apply(chain.get(0)));
        int omitted = Math.max(0, chain.size() - MOST_LINES);
        for (int line = 1; line < chain.size(); line++) {
            if (omitted > 0 && line == MOST_LINES / 2) {
                text.append("\n(" + omitted + " more steps)");
                line += omitted;
            }
            boolean waited = chain.get(line).waits > chain.get(line - 1).waits;
            text.append(waited ? "\nso later " : "\nso ").append(wording.apply(chain.get(line)));
        }
        return text.toString();
    }

    /** That a source fired is no news if the next line says how it changed. */
    private static boolean isWorthALine(Step step, Step next) {
        boolean onlyFired = step.kind() == Step.Kind.WRITTEN
                && step.node() == next.node()
                && step.poster == null
                && step.isOfSource();
        return !onlyFired && !step.node().isInner();
    }
}
