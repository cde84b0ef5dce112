package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Expr;
import dev.ripple.demo.sheet.formula.Formula;
import dev.ripple.demo.sheet.formula.FormulaEditor;
import dev.ripple.demo.sheet.formula.FormulaException;
import dev.ripple.demo.sheet.formula.Mention;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.TableDefinition;
import dev.ripple.demo.sheet.formula.TableRef;
import dev.ripple.demo.sheet.functions.Signature;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Converts between formulas as a file stores them, with no equals sign, and the contents of cells. */
final class Formulas {
    private static final Pattern DATA_TABLE = Pattern.compile("TABLE\\(([^,]*),([^,]*)\\)");
    private static final String LOST = "#REF!";
    private static final String LOCAL = "_xlpm.";
    private static final String OPTIONAL = "_xlop.";
    private static final String FUNCTION_VALUE = "_xleta.";
    private static final Set<String> TAKE_FUNCTIONS = Set.of("BYCOL", "BYROW", "MAKEARRAY", "MAP", "REDUCE", "SCAN");

    private Formulas() {}

    /** Returns a stored formula as a user would type it. */
    static String typed(String stored) {
        // Some libraries store the equals sign too.
        String text = (stored.startsWith("=") ? "" : "=") + Escapes.decode(stored);
        return text.contains("_xl") || text.contains("[#")
                ? rewritten(text, Formulas::toTyped, Prefixes::remove)
                : text;
    }

    /** Only the names of functions can be found in a malformed formula. */
    private static String rewritten(
            String formula, BiConsumer<FormulaEditor, Expr> change, UnaryOperator<String> rename) {
        try {
            var editor = new FormulaEditor(formula);
            editor.expr().forEach(part -> change.accept(editor, part));
            return editor.text();
        } catch (FormulaException malformed) {
            return Formula.renameFunctions(formula, rename);
        }
    }

    private static void toTyped(FormulaEditor editor, Expr part) {
        if (part instanceof Expr.Local local) {
            editor.replace(part, local.optional() ? "[" + local.name() + "]" : local.name());
        } else if (part instanceof Expr.Name name && editor.textOf(part).startsWith(FUNCTION_VALUE)) {
            editor.replace(part, name.name());
        } else if (part instanceof Expr.TablePart table && table.ref().rows() == TableRef.Rows.THIS_ROW) {
            editor.replace(part, table.ref().toString());
        } else if (part instanceof Expr.Call call && nameOf(editor, call).startsWith("_xl")) {
            String name = nameOf(editor, call);
            Expr only = call.arguments().size() == 1 ? call.arguments().get(0) : new Expr.Omitted();
            boolean tight = only instanceof Expr.Reference
                    || only instanceof Expr.Name
                    || only instanceof Expr.Local
                    || only instanceof Expr.TablePart
                    || (only instanceof Expr.Call inner && !inner.function().equals(Expr.Call.SINGLE));
            if (call.function().equals(Expr.Call.SINGLE) && !(only instanceof Expr.Omitted)) {
                editor.replaceEnds(part, name.length() + 1, tight ? "@" : "@(", 1, tight ? "" : ")");
            } else if (call.function().equals(Expr.Call.SPILL)
                    && tight
                    && editor.textOf(part).endsWith(editor.textOf(only) + ")")) {
                editor.replaceEnds(part, name.length() + 1, "", 1, "#");
            } else {
                editor.replaceEnds(
                        part,
                        name.length(),
                        name.startsWith(LOCAL) ? name.substring(LOCAL.length()) : Prefixes.remove(name),
                        0,
                        "");
            }
        }
    }

    private static void toStored(FormulaEditor editor, Expr part, @Nullable TableDefinition own) {
        if (part instanceof Expr.Local local) {
            editor.replace(part, (local.optional() ? OPTIONAL : LOCAL) + local.name());
        } else if (part instanceof Expr.TablePart table) {
            TableRef ref = table.ref();
            String name = ref.table().isEmpty() && own != null ? own.name() : ref.table();
            editor.replace(part, new TableRef(name, ref.rows(), ref.columns()).stored());
        } else if (part instanceof Expr.Call call) {
            String text = editor.textOf(part);
            if (call.function().equals(Expr.Call.SINGLE) && text.startsWith("@")) {
                boolean bracketed =
                        text.equals("@(" + editor.textOf(call.arguments().get(0)) + ")");
                editor.replaceEnds(
                        part, bracketed ? 2 : 1, Prefixes.add(call.function()) + "(", bracketed ? 1 : 0, ")");
            } else if (call.function().equals(Expr.Call.SPILL) && text.endsWith("#")) {
                editor.replaceEnds(part, 0, Prefixes.add(call.function()) + "(", 1, ")");
            } else {
                String name = nameOf(editor, call);
                boolean local = call.local() && Signature.of(name).isEmpty();
                editor.replaceEnds(part, name.length(), local ? LOCAL + name : Prefixes.add(name), 0, "");
                if (TAKE_FUNCTIONS.contains(call.function())
                        && !call.arguments().isEmpty()
                        && call.arguments().get(call.arguments().size() - 1) instanceof Expr.Name last
                        && Signature.of(last.name()).isPresent()) {
                    editor.replace(last, FUNCTION_VALUE + last.name().toUpperCase(Locale.ROOT));
                }
            }
        }
    }

    /** Returns a function's name as it is written. */
    private static String nameOf(FormulaEditor editor, Expr.Call call) {
        String text = editor.textOf(call);
        return text.substring(0, Math.max(0, text.indexOf('(')));
    }

    /** Returns a formula as it is typed, but without the braces of an array formula. */
    static String bare(String input) {
        return input.startsWith("{") ? input.substring(1, input.length() - 1) : input;
    }

    /**
     * Returns what a file stores for a formula that starts with an equals sign.
     *
     * @param own is the table that holds the formula
     */
    static String stored(String typed, @Nullable TableDefinition own) {
        return rewritten(typed, (editor, part) -> toStored(editor, part, own), Prefixes::add)
                .substring(1);
    }

    /** Returns a stored formula as it reads when it is copied to another cell. It need not be well-formed. */
    static String copy(String stored, Address from, Address to) {
        return Mention.replace("=" + stored, from, reference -> reference.text(to))
                .substring(1);
    }

    /** A data table has no text in a file. Excel shows it as a call with its row's and its column's input cell. */
    static String dataTable(XMLStreamReader tag) {
        String first = inputCell(tag, 1);
        if (Xml.isTrue(tag.getAttributeValue(null, "dt2D"))) {
            return "TABLE(" + first + "," + inputCell(tag, 2) + ")";
        }
        return Xml.isTrue(tag.getAttributeValue(null, "dtr")) ? "TABLE(" + first + ",)" : "TABLE(," + first + ")";
    }

    private static String inputCell(XMLStreamReader tag, int number) {
        String cell = tag.getAttributeValue(null, "r" + number);
        return cell == null || Xml.isTrue(tag.getAttributeValue(null, "del" + number)) ? LOST : cell;
    }

    /** Returns the element for a formula that fills these cells. */
    static String arrayElement(String stored, Range cells) {
        String ref = Escapes.attribute("ref", RangeList.spell(cells));
        Matcher table = DATA_TABLE.matcher(stored);
        if (!table.matches()) {
            return "<f t=\"array\"" + ref + ">" + Escapes.markup(stored) + "</f>";
        }
        boolean byRow = !table.group(1).isEmpty();
        boolean both = byRow && !table.group(2).isEmpty();
        return "<f t=\"dataTable\"" + ref + " dt2D=\"" + (both ? 1 : 0) + "\" dtr=\"" + (byRow ? 1 : 0) + "\""
                + inputAttributes(table.group(byRow ? 1 : 2), 1)
                + (both ? inputAttributes(table.group(2), 2) : "") + "/>";
    }

    private static String inputAttributes(String cell, int number) {
        return Address.parse(cell)
                .map(address -> Escapes.attribute("r" + number, address.toString()))
                .orElse(Escapes.attribute("del" + number, "1") + Escapes.attribute("r" + number, "A1"));
    }
}
