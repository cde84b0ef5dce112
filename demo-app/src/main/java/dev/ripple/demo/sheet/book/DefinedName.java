package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Formula;
import dev.ripple.demo.sheet.functions.Program;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A name that formulas can use for a reference, a value or a formula.
 *
 * @param scope is the id of the one sheet that knows the name, or {@link #GLOBAL}
 * @param definition is a formula as it would be in A1, which may be {@linkplain Content.Unreadable unreadable}
 */
public record DefinedName(String name, int scope, Content definition) {
    /** The scope of a name that every sheet knows. */
    public static final int GLOBAL = -1;

    private static final Pattern WELL_FORMED = Pattern.compile("[\\p{L}_\\\\][\\p{L}\\p{M}\\d_.\\\\]{0,254}");

    /**
     * Returns a name for all sheets, as a user defines it.
     *
     * @throws IllegalArgumentException if Excel would refuse the name, or the formula is malformed
     */
    public static DefinedName of(String name, String formula) {
        if (!WELL_FORMED.matcher(name).matches() || Formula.isReserved(name)) {
            throw new IllegalArgumentException("'" + name + "' cannot be a name. Start with a letter, use only letters,"
                    + " digits, points and underscores, and do not spell a cell.");
        }
        return new DefinedName(name, GLOBAL, Content.Computed.of(formula, Address.A1, Content.Mode.SPILLING));
    }

    /** Returns the compiled definition, or null if it is unreadable. */
    public @Nullable Program program() {
        return definition instanceof Content.Computed computed ? computed.program() : null;
    }
}
