package dev.ripple.demo.cli;

import dev.ripple.demo.sheet.formula.Address;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.TypeConversionException;

/**
 * One {@code --set A1=TEXT} or {@code --set Data!A1=TEXT}.
 *
 * @param sheet is null for the sheet that is printed
 */
record Assignment(@Nullable String sheet, Address address, String input) {
    /** A sheet's name needs quotation marks only if it has an equals sign. */
    private static final Pattern FORM = Pattern.compile("(?:'((?:[^']|'')++)'!|([^=]+)!)?([^=]*)=(.*)", Pattern.DOTALL);

    static Assignment parse(String argument) {
        Matcher parts = FORM.matcher(argument);
        if (!parts.matches()) {
            throw new TypeConversionException("'" + argument + "' has no '='. Write A1=5, or A1==B1*2 for a formula.");
        }
        try {
            String sheet = parts.group(1) != null ? parts.group(1).replace("''", "'") : parts.group(2);
            return new Assignment(sheet, Address.of(parts.group(3)), parts.group(4));
        } catch (IllegalArgumentException noCell) {
            throw new TypeConversionException(noCell.getMessage());
        }
    }
}
