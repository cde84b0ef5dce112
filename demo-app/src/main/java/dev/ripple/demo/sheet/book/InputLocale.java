package dev.ripple.demo.sheet.book;

import dev.ripple.demo.sheet.value.DateOrder;
import dev.ripple.demo.sheet.value.Numbers;
import dev.ripple.demo.sheet.value.TypedDate;
import java.util.Optional;

/** How the numbers and dates that a user types are meant. A CSV file's workbook takes this from the file. */
public record InputLocale(boolean decimalComma, DateOrder dateOrder) {
    /** A decimal point, and the month first. */
    public static final InputLocale ENGLISH = new InputLocale(false, DateOrder.MONTH_FIRST);

    /** Rewrites a number with a decimal comma to one with a point, if that is how numbers are meant. Other input stays. */
    String withDecimalPoint(String input) {
        if (!decimalComma || !input.contains(",")) {
            return input;
        }
        String swapped = swapMarks(input);
        return Numbers.parse(swapped).isPresent() ? swapped : input;
    }

    /** Returns a number that has a decimal point in a spelling that gives it again when it is typed. */
    public String editable(String number) {
        return withDecimalPoint(number).equals(number) ? number : number.replace(",", "");
    }

    /** Turns points into commas, and commas into points. */
    public static String swapMarks(String number) {
        return number.replace(',', '\0').replace('.', ',').replace('\0', '.');
    }

    /** Reads a date that has its day first, if that is how dates are meant and the other order would not give the same. */
    Optional<TypedDate> dayFirstDate(String input, boolean from1904) {
        return dateOrder == DateOrder.MONTH_FIRST
                ? Optional.empty()
                : TypedDate.parse(input, dateOrder, from1904)
                        .filter(date ->
                                !Optional.of(date).equals(TypedDate.parse(input, DateOrder.MONTH_FIRST, from1904)));
    }
}
