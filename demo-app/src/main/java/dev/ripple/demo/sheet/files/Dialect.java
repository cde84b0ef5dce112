package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.value.DateOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * How a CSV file was written, so that saving writes it the same way.
 *
 * @param dateOrder is null if the file had no date that needs one
 */
record Dialect(
        char separator,
        DecimalMark decimalMark,
        @Nullable DateOrder dateOrder,
        Charset encoding,
        boolean byteOrderMark,
        boolean crlf) {
    static final Dialect PLAIN = new Dialect(',', DecimalMark.POINT, null, StandardCharsets.UTF_8, false, false);

    /** Switches to the separator that a new extension promises. */
    Dialect forExtension(String extension) {
        char next = separator;
        if (extension.equals("tsv")) {
            next = '\t';
        } else if (extension.equals("csv") && separator == '\t') {
            next = decimalMark == DecimalMark.POINT ? ',' : ';';
        }
        return new Dialect(next, decimalMark, dateOrder, encoding, byteOrderMark, crlf);
    }
}
