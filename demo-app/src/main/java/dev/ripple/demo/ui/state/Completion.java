package dev.ripple.demo.ui.state;

import dev.ripple.demo.sheet.book.DefinedName;
import dev.ripple.demo.sheet.book.Names;
import dev.ripple.demo.sheet.formula.TableDefinition;
import dev.ripple.demo.sheet.functions.Signature;
import dev.ripple.signals.Signal;
import dev.ripple.signals.Signals;
import dev.ripple.signals.Var;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Suggests functions and names for the word that is being typed in a formula, and says which argument the caret is in. */
public final class Completion {
    private static final int MOST_SUGGESTIONS = 8;
    private static final String BEFORE_NAME = "-+*/^&=<>(,;@ {";
    private static final List<String> FUNCTIONS =
            Signature.all().stream().map(Signature::name).toList();

    private final ViewState viewState;
    private final Editor editor;
    private final Signal<List<String>> matches = Signal.computed(this::findMatches);
    private final Var<Choice> choice = Var.of(new Choice("", 0, false));

    /** It holds for one text of the draft only. */
    private record Choice(String text, int index, boolean dismissed) {}

    /** A function's signature, and the index of the parameter that is being typed, or -1. */
    public record Hint(String function, List<String> parameters, int current) {}

    Completion(ViewState viewState, Editor editor) {
        this.viewState = viewState;
        this.editor = editor;
    }

    private Choice choice() {
        String text = editor.draft().text();
        return choice.get().text.equals(text) ? choice.get() : new Choice(text, 0, false);
    }

    /** Returns a few suggestions, with the chosen one among them. A function's ends with its opening bracket. It is tracked. */
    public List<String> suggestions() {
        List<String> all = choice().dismissed ? List.of() : matches.get();
        int from = Math.max(0, Math.min(choice().index, all.size() - 1) - MOST_SUGGESTIONS + 1);
        return all.subList(from, Math.min(all.size(), from + MOST_SUGGESTIONS));
    }

    /** Returns the suggestion that Tab would take, if there is one. It is tracked. */
    public Optional<String> chosen() {
        return suggestions().isEmpty()
                ? Optional.empty()
                : Optional.of(
                        matches.get().get(Math.min(choice().index, matches.get().size() - 1)));
    }

    /** Chooses the next suggestion for 1, and the one before for -1. */
    public void move(int by) {
        choice.set(new Choice(
                choice().text,
                Math.floorMod(choice().index + by, Math.max(1, matches.get().size())),
                false));
    }

    /** Hides the suggestions until the text changes. */
    public void dismiss() {
        choice.set(new Choice(choice().text, 0, true));
    }

    /** Writes a suggestion in place of the word before the caret. */
    public void accept(String suggestion) {
        EditText draft = editor.draft();
        int end = draft.caret() + (suggestion.endsWith("(") && draft.text().startsWith("(", draft.caret()) ? 1 : 0);
        Signals.batch(() -> {
            editor.type(draft.replace(wordStart(draft.text(), draft.caret()), end, suggestion));
            dismiss();
        });
    }

    /** Returns the formula up to the caret with its quoted parts blanked, or an empty text if the caret is in none. */
    private String beforeCaret() {
        EditText draft = editor.draft();
        if (!editor.isEditing() || !draft.text().startsWith("=")) {
            return "";
        }
        var bare = new StringBuilder();
        char closer = 0;
        for (int at = 0; at < draft.caret(); at++) {
            char letter = draft.text().charAt(at);
            bare.append(closer == 0 ? letter : '"');
            closer = closer != 0
                    ? (letter == closer ? 0 : closer)
                    : letter == '"' || letter == '\'' ? letter : letter == '[' ? ']' : 0;
        }
        return bare.toString();
    }

    private static boolean isInName(char letter) {
        return Character.isLetterOrDigit(letter) || letter == '.' || letter == '_';
    }

    private static int wordStart(CharSequence text, int end) {
        int start = end;
        while (start > 0 && isInName(text.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    private List<String> findMatches() {
        String before = beforeCaret();
        int start = wordStart(before, before.length());
        String word = before.substring(start);
        EditText draft = editor.draft();
        boolean atEndOfWord = draft.anchor() == draft.caret()
                && (draft.caret() == draft.text().length()
                        || !isInName(draft.text().charAt(draft.caret())));
        // While the user points at cells, the arrows are for that.
        if (word.isEmpty() || !atEndOfWord || BEFORE_NAME.indexOf(before.charAt(start - 1)) < 0 || editor.canPoint()) {
            return List.of();
        }
        Names names = viewState.workbook().book().names();
        Stream<String> defined = names.all().stream()
                .map(DefinedName::name)
                .filter(name ->
                        !name.startsWith("_xl") && names.find(viewState.sheet().id(), name) != null);
        Stream<String> own = Stream.concat(defined, names.tables().stream().map(TableDefinition::name))
                .filter(name -> !name.equalsIgnoreCase(word));
        return Stream.concat(own, FUNCTIONS.stream().map(name -> name + "("))
                .filter(name -> name.regionMatches(true, 0, word, 0, word.length()))
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    /** Describes the innermost call of a known function that the caret is in. It is tracked. */
    public Optional<Hint> hint() {
        String before = beforeCaret();
        int depth = 0;
        int argument = 0;
        for (int at = before.length() - 1; at > 0; at--) {
            char letter = before.charAt(at);
            depth += letter == ')' || letter == '}' ? 1 : letter == '(' || letter == '{' ? -1 : 0;
            argument += letter == ',' && depth == 0 ? 1 : 0;
            if (depth < 0) {
                Signature signature = Signature.of(before.substring(wordStart(before, at), at))
                        .orElse(null);
                if (signature != null) {
                    return Optional.of(
                            new Hint(signature.name(), signature.parameters(), signature.parameterAt(argument)));
                }
                depth = 0;
                argument = 0;
            }
        }
        return Optional.empty();
    }
}
