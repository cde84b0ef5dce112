package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.book.FormulaPool;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Notation;
import dev.ripple.demo.sheet.value.Value;

/**
 * Converts between a file's fields and cells' contents. CSV cannot mark text as text, so text that would be taken for
 * something else is saved with an apostrophe in front. Any other apostrophe, as in 'tis, is part of the text.
 */
final class Fields {
    private Fields() {}

    static Content read(String field, DecimalMark mark, Address home, FormulaPool pool) {
        if (field.startsWith("'")) {
            return text(isEscape(field) ? field.substring(1) : field);
        }
        if (Content.isFormula(field)) {
            return pool.lenient(mark.notation().translate(field, Notation.ENGLISH), home);
        }
        Content content = Content.Constant.typed(field);
        if (mark == DecimalMark.POINT) {
            return content;
        }
        if (mark.readsAsNumber(field)) {
            return Content.Constant.typed(mark.swap(field));
        }
        return DecimalMark.POINT.readsAsNumber(field) ? text(field) : content;
    }

    private static Content text(String text) {
        return Content.Constant.of(new Value.Text(text));
    }

    /** With {@code markInDoubt}, writes nothing that would be misread under the other decimal mark. */
    static String write(Content content, Address home, DecimalMark mark, boolean markInDoubt) {
        if (!(content instanceof Content.Constant constant)) {
            return Notation.ENGLISH.translate(content.input(home), markInDoubt ? Notation.NEUTRAL : mark.notation());
        }
        if (!(constant.value() instanceof Value.Text text)) {
            String field = mark.swap(constant.input());
            return markInDoubt && DecimalVote.isAmbiguous(field)
                    ? mark.swap(plainly(constant.value().text()))
                    : field;
        }
        boolean safe = isText(text.text(), mark)
                && !isEscape(text.text())
                && (!markInDoubt || isText(text.text(), mark.other()));
        return safe ? text.text() : "'" + text.text();
    }

    /** A fourth decimal shows that the mark groups no thousands. */
    private static String plainly(String number) {
        return number.contains(".") ? number + "0" : number;
    }

    private static boolean isEscape(String field) {
        int start = 0;
        while (field.startsWith("'", start)) {
            start++;
        }
        String rest = field.substring(start);
        return start > 0 && !(isText(rest, DecimalMark.POINT) && isText(rest, DecimalMark.COMMA));
    }

    private static boolean isText(String field, DecimalMark mark) {
        return !Content.isFormula(field)
                && Content.Constant.typed(mark.swap(field)).value() instanceof Value.Text;
    }
}
