package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.value.DateOrder;
import dev.ripple.demo.sheet.value.TypedDate;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out whether a file puts the day or the month first, from the dates that can be read in only one way. */
final class DateVote {
    private final Set<String> seen = new HashSet<>();
    private boolean dayFirst;
    private boolean monthFirst;
    private @Nullable AmbiguousField doubt;

    void count(Address address, String field) {
        if (!DateFields.isOrdered(field) || !seen.add(field)) {
            return;
        }
        Optional<Double> byDay =
                TypedDate.parse(field, DateOrder.DAY_FIRST, false).map(TypedDate::serial);
        Optional<Double> byMonth =
                TypedDate.parse(field, DateOrder.MONTH_FIRST, false).map(TypedDate::serial);
        if (byDay.isPresent() != byMonth.isPresent()) {
            dayFirst |= byDay.isPresent();
            monthFirst |= byMonth.isPresent();
        } else if (doubt == null && !byDay.equals(byMonth)) {
            doubt = new AmbiguousField(address, field);
        }
    }

    DateOrder winner() {
        return dayFirst && !monthFirst ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST;
    }

    /** Returns a field such as 01/02/2024, if no other date tells how it is meant, or they disagree. */
    Optional<AmbiguousField> doubt() {
        return dayFirst == monthFirst ? Optional.ofNullable(doubt) : Optional.empty();
    }
}
