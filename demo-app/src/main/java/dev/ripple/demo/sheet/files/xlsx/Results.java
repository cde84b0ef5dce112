package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.Content;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Value;
import java.util.Set;

/** Tells the results that may be saved from those that only say that we do not know. */
public final class Results {
    private static final Set<ErrorCode> UNKNOWN = Set.of(ErrorCode.CYCLE, ErrorCode.OUTDATED, ErrorCode.SYNTAX);

    private Results() {}

    /** Returns a cell's value, or a blank if it is in a cycle, outdated, or the result of an unknown function. */
    public static Value current(Sheet sheet, Address address) {
        Value value = sheet.value(address);
        boolean unknown = value instanceof Value.Fault fault
                && (UNKNOWN.contains(fault.code())
                        || (!(sheet.data().content(address) instanceof Content.Kept)
                                && sheet.obstacle(address).isPresent()));
        return unknown ? Value.BLANK : value;
    }
}
