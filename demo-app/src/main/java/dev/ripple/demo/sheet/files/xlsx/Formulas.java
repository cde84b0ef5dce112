package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Formula;
import dev.ripple.demo.sheet.formula.Mention;
import dev.ripple.demo.sheet.formula.Range;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamReader;

/** Converts between formulas as a file stores them, with no equals sign, and the contents of cells. */
final class Formulas {
    private static final Pattern DATA_TABLE = Pattern.compile("TABLE\\(([^,]*),([^,]*)\\)");
    private static final String LOST = "#REF!";

    private Formulas() {}

    /** Returns a stored formula as a user would type it. */
    static String typed(String stored) {
        // Some libraries store the equals sign too.
        String text = (stored.startsWith("=") ? "" : "=") + Escapes.decode(stored);
        return text.contains("_xl") ? Formula.renameFunctions(text, Prefixes::remove) : text;
    }

    /** Returns a formula as it is typed, but without the braces of an array formula. */
    static String bare(String input) {
        return input.startsWith("{") ? input.substring(1, input.length() - 1) : input;
    }

    /** Returns what a file stores for a formula that starts with an equals sign. */
    static String stored(String typed) {
        return Formula.renameFunctions(typed, Prefixes::add).substring(1);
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
