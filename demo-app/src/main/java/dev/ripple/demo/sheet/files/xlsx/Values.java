package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import java.util.IdentityHashMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the values of cells. An error may stand for more than we know, such as a picture in a cell, and is
 * known again by its identity.
 */
final class Values {
    private static final double WHOLE = 1e15;

    private final SharedStrings texts = new SharedStrings();
    private final IdentityHashMap<Value, String> specialErrors = new IdentityHashMap<>();
    private final boolean from1904;

    Values(boolean from1904) {
        this.from1904 = from1904;
    }

    SharedStrings texts() {
        return texts;
    }

    /** Reads a {@code v} element of a cell with this type, and perhaps the index of a richer value. */
    @Nullable Value read(String type, String stored, @Nullable String richer) {
        if (type.equals("str") || type.equals("inlineStr")) {
            return new Value.Text(Escapes.decode(stored));
        }
        String word = stored.strip();
        if (word.isEmpty()) {
            return null;
        }
        return switch (type) {
            case "s" -> texts.shared(Integer.parseInt(word));
            case "b" -> new Value.Logical(Xml.isTrue(word));
            case "e" -> error(word, richer);
            case "d" -> IsoDates.read(word, from1904);
            default -> Value.of(Double.parseDouble(word));
        };
    }

    private Value error(String text, @Nullable String richer) {
        Optional<ErrorCode> known = ErrorCode.parse(text);
        Value error = known.orElse(ErrorCode.VALUE).because(known.isPresent() ? "" : "The file has " + text + " here.");
        if (known.isEmpty() || richer != null) {
            specialErrors.put(
                    error, (richer == null ? "" : Escapes.attribute("vm", richer)) + " t=\"e\">" + element(text));
        }
        return error;
    }

    /** Writes the rest of a cell's start tag, then the formula's element if there is one, then the value. */
    void write(StringBuilder cell, String formula, Value value, SharedStrings.Table table) {
        if (value instanceof Value.Text text && formula.isEmpty()) {
            cell.append(" t=\"s\"><v>").append(table.indexOf(text)).append("</v>");
        } else {
            writeResult(cell, formula, value);
        }
    }

    /** As {@link #write}, for the result of a formula in this cell or another. Its text is not shared. */
    void writeResult(StringBuilder cell, String formula, Value value) {
        if (value instanceof Value.Numeric numeric) {
            double number = numeric.number();
            cell.append('>').append(formula).append("<v>");
            (number == Math.rint(number) && Math.abs(number) < WHOLE ? cell.append((long) number) : cell.append(number))
                    .append("</v>");

        } else if (value instanceof Value.Text text) {
            cell.append(" t=\"str\">").append(formula).append(element(text.text()));
        } else if (value instanceof Value.Logical logical) {
            cell.append(" t=\"b\">").append(formula).append(logical.truth() ? "<v>1</v>" : "<v>0</v>");
        } else if (value instanceof Value.Fault fault) {
            // Excel too stores its newer errors as #VALUE!, which older programs can read.
            boolean newer = fault.code() == ErrorCode.SPILL || fault.code() == ErrorCode.CALC;
            String rest = specialErrors.getOrDefault(
                    fault, " t=\"e\">" + element((newer ? ErrorCode.VALUE : fault.code()).text()));
            int tagEnd = rest.indexOf('>') + 1;
            cell.append(rest, 0, tagEnd).append(formula).append(rest, tagEnd, rest.length());
        } else {
            cell.append('>').append(formula);
        }
    }

    private static String element(String text) {
        return Escapes.element("v", text);
    }
}
