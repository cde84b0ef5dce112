package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.value.Day;
import dev.ripple.demo.sheet.value.Value;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the dates, times and durations that strict files, and some libraries, store as ISO 8601 text. */
final class IsoDates {
    /** Excel writes more decimals of a second than java.time reads. A zone is dropped, as a cell has none. */
    private static final Pattern MOMENT = Pattern.compile(
            "(?:(\\d{4})-(\\d\\d)-(\\d\\d))?[T ]?(?:(\\d\\d):(\\d\\d)(?::(\\d\\d(?:\\.\\d+)?))?)?(?:Z|[-+]\\d\\d(?::?\\d\\d)?)?");

    private IsoDates() {}

    /** Returns the serial number. A day before the calendar's start has none, and stays text. */
    static Value read(String stored, boolean from1904) {
        Matcher parts = MOMENT.matcher(stored);
        if (!parts.matches()) {
            return duration(stored);
        }
        double time =
                (number(parts.group(4)) * 3600 + number(parts.group(5)) * 60 + number(parts.group(6))) / Day.SECONDS;
        if (parts.group(1) == null) {
            return Value.of(time);
        }
        long day = new Day((int) number(parts.group(1)), (int) number(parts.group(2)), (int) number(parts.group(3)))
                .serial(from1904);
        // Programs differ on whether a bare time is on 30 or 31 December 1899.
        return day >= -1 ? Value.of(Math.max(0, day) + time) : new Value.Text(stored);
    }

    private static Value duration(String stored) {
        try {
            Duration length = Duration.parse(stored);
            return Value.of((length.toSeconds() + length.toNanosPart() / 1e9) / Day.SECONDS);
        } catch (DateTimeParseException garbled) {
            throw new IllegalArgumentException("a date in it is garbled", garbled);
        }
    }

    private static double number(@Nullable String digits) {
        return digits == null ? 0 : Double.parseDouble(digits);
    }
}
