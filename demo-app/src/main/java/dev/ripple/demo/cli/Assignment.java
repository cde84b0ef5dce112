package dev.ripple.demo.cli;

import dev.ripple.demo.sheet.formula.Address;
import picocli.CommandLine.TypeConversionException;

/** One {@code --set A1=TEXT}. */
record Assignment(Address address, String input) {
    static Assignment parse(String argument) {
        int equals = argument.indexOf('=');
        if (equals < 0) {
            throw new TypeConversionException("'" + argument + "' has no '='. Write A1=5, or A1==B1*2 for a formula.");
        }
        try {
            return new Assignment(Address.of(argument.substring(0, equals)), argument.substring(equals + 1));
        } catch (IllegalArgumentException noCell) {
            throw new TypeConversionException(noCell.getMessage());
        }
    }
}
