package dev.ripple.demo.sheet.formula;

import dev.ripple.demo.sheet.formula.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A well-formed formula. It is relative to the cell that holds it, its <i>home</i>, so one object serves every cell that
 * it is copied to. It keeps the spacing that was typed; names of functions and cells become capitals.
 */
public final class Formula {
    /** The most characters in a formula, as in Excel. */
    public static final int MAX_LENGTH = 8192;

    /** How deep brackets and calls may nest, as calls may in Excel. */
    public static final int MAX_NESTING = 64;

    private static final String LOST = "#REF!";
    private static final Pattern R1C1_OR_TRUTH = Pattern.compile("(?i)(?:R\\d*)?(?:C\\d*)?|TRUE|FALSE");

    private static final Pattern FILE_PREFIXES = Pattern.compile("(?i)^(?:_xl(?:fn|ws|pm|op|eta)\\.)+(?=.)");

    private final Expr expr;
    private final Slot[] slots;
    private final String ending;

    /** A reference, with the text that leads to it and its sheets as they were written. */
    private record Slot(String before, String prefix, Ref ref) {}

    private Formula(String text, Address home) {
        List<Token> tokens = Lexer.tokens(text, '.');
        String tidy = Notation.NEUTRAL.translate(text, tokens, Notation.ENGLISH);
        var found = new ArrayList<Slot>(4);
        int[] at = {0};
        expr = Parser.parse(tokens, home, (part, start, end) -> {
            if (part instanceof Expr.Reference reference) {
                int cells = reference.ref().sheets() == null ? start : tidy.lastIndexOf('!', end - 1) + 1;
                found.add(new Slot(tidy.substring(at[0], start), tidy.substring(start, cells), reference.ref()));
                at[0] = end;
            }
        });
        slots = found.toArray(new Slot[0]);
        ending = tidy.substring(at[0]);
    }

    /**
     * Parses a formula that starts with an equals sign, as it is written in the cell {@code home}.
     *
     * @throws FormulaException if it is malformed, too long or nested too deeply
     */
    public static Formula parse(String text, Address home) {
        if (!text.startsWith("=")) {
            throw new FormulaException(0, "A formula starts with '='");
        }
        if (text.length() > MAX_LENGTH) {
            throw new FormulaException(
                    MAX_LENGTH, "A formula may have " + MAX_LENGTH + " characters. Split it over several cells");
        }
        return new Formula(text, home);
    }

    /** Returns the tree of the formula. */
    public Expr expr() {
        return expr;
    }

    /** Returns the formula as it is written in the cell {@code home}. */
    public String text(Address home) {
        var text = new StringBuilder(32);
        for (Slot slot : slots) {
            slot.ref.appendCells(text.append(slot.before).append(slot.prefix), home);
        }
        return text.append(ending).toString();
    }

    /** Tells whether all references stay on the sheet, seen from {@code home}. */
    public boolean fits(Address home) {
        for (Slot slot : slots) {
            if (!slot.ref.fits(home)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the text for a copy at {@code home}, if some references would leave the sheet there and are lost. */
    public Optional<String> cutOffAt(Address home) {
        return fits(home) ? Optional.empty() : replace(home, ref -> ref.fits(home) ? ref : null);
    }

    /**
     * Moves the formula from one cell to another while each reference goes where {@code follow} says, or is lost if that
     * says null. Returns the new text, unless this formula serves as it is.
     */
    public Optional<String> redirect(Address from, Address to, Function<Target, @Nullable Target> follow) {
        return replace(to, ref -> {
            Target target = follow.apply(new Target(ref.sheets(), ref.at(from)));
            return target == null ? null : ref.pointedAt(target.sheets(), target.range(), from, to);
        });
    }

    /**
     * As {@link #redirect}, for the formula of a defined name. What no dollar sign fixes there means "this row" or "the
     * column to the left", wherever cells go, and stays.
     */
    public Optional<String> redirectFixed(Function<Target, @Nullable Target> follow) {
        return replace(Address.A1, ref -> {
            Range old = ref.at(Address.A1);
            Target target = follow.apply(new Target(ref.sheets(), ref.fixedOf(old, Range.ALL)));
            return target == null
                    ? null
                    : ref.pointedAt(target.sheets(), ref.fixedOf(target.range(), old), Address.A1, Address.A1);
        });
    }

    private Optional<String> replace(Address home, Function<Ref, @Nullable Ref> change) {
        @Nullable Ref[] next = new Ref[slots.length];
        boolean same = true;
        for (int index = 0; index < slots.length; index++) {
            next[index] = change.apply(slots[index].ref);
            same &= slots[index].ref.equals(next[index]);
        }
        if (same) {
            return Optional.empty();
        }
        var text = new StringBuilder();
        for (int index = 0; index < slots.length; index++) {
            Slot slot = slots[index];
            Ref ref = next[index];
            text.append(slot.before);
            if (ref == null) {
                text.append(slot.prefix).append(LOST);
            } else if (Objects.equals(ref.sheets(), slot.ref.sheets())) {
                ref.appendCells(text.append(slot.prefix), home);
            } else {
                ref.appendCells(
                        ref.sheets() == null ? text : text.append(ref.sheets().prefix()), home);
            }
        }
        return Optional.of(text.append(ending).toString());
    }

    /** Returns a formula's text with other names of sheets. Where {@code rename} says null, the reference is lost. */
    public static String renameSheets(String text, Function<Sheets, @Nullable Sheets> rename) {
        List<Token> tokens = Lexer.tokens(text, '.');
        var result = new StringBuilder(text);
        for (int index = tokens.size() - 2; index >= 0; index--) {
            Token token = tokens.get(index);
            Sheets old = token.kind() == Kind.SHEET ? Sheets.parse(token.text()) : null;
            if (old == null || old.isExternal()) {
                continue;
            }
            Sheets renamed = rename.apply(old);
            if (renamed == null) {
                result.replace(token.start(), tokens.get(index + 1).end(), LOST);
            } else if (!renamed.equals(old)) {
                result.replace(token.start(), token.end(), renamed.prefix());
            }
        }
        return result.toString();
    }

    /** Returns a formula's text with each function's name, as it is written, replaced. */
    public static String renameFunctions(String text, UnaryOperator<String> rename) {
        List<Token> tokens = Lexer.tokens(text, '.');
        var result = new StringBuilder(text);
        for (int index = tokens.size() - 1; index >= 0; index--) {
            Token token = tokens.get(index);
            if (token.kind() == Kind.FUNCTION) {
                result.replace(token.start(), token.end(), rename.apply(token.text()));
            }
        }
        return result.toString();
    }

    /** Tells whether Excel would take a word for a cell, in either notation, or for a truth value. */
    public static boolean isReserved(String word) {
        return R1C1_OR_TRUTH.matcher(word).matches() || Address.parse(word).isPresent();
    }

    /** Returns a function's name in capitals, without the prefixes that files put before newer functions. */
    public static String plainName(String written) {
        return withoutPrefix(written).toUpperCase(Locale.ROOT);
    }

    static String withoutPrefix(String written) {
        return written.startsWith("_") ? FILE_PREFIXES.matcher(written).replaceFirst("") : written;
    }
}
