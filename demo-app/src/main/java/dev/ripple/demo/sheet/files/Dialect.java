package dev.ripple.demo.sheet.files;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** How a CSV file was written, so that saving writes it the same way. */
public record Dialect(char separator, DecimalMark decimalMark, Charset encoding, boolean byteOrderMark, boolean crlf) {
    /** Commas, decimal points, UTF-8 and line feeds. */
    public static final Dialect PLAIN = new Dialect(',', DecimalMark.POINT, StandardCharsets.UTF_8, false, false);

    /** Switches to the separator that a new extension promises. */
    Dialect forExtension(String extension) {
        if (extension.equals("tsv")) {
            return new Dialect('\t', decimalMark, encoding, byteOrderMark, crlf);
        }
        boolean leavesTabs = extension.equals("csv") && separator == '\t';
        return leavesTabs
                ? new Dialect(decimalMark == DecimalMark.POINT ? ',' : ';', decimalMark, encoding, byteOrderMark, crlf)
                : this;
    }
}
