package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.book.InputLocale;
import dev.ripple.demo.sheet.value.DateOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * How a CSV file was written, so that saving writes it the same way.
 *
 * @param dateOrder is null if the file had no date that needs one
 * @param declared says that a first line such as {@code sep=|} names the separator
 */
record Dialect(
        char separator,
        DecimalMark decimalMark,
        @Nullable DateOrder dateOrder,
        Charset encoding,
        boolean byteOrderMark,
        boolean crlf,
        boolean declared) {
    static final Dialect PLAIN = new Dialect(',', DecimalMark.POINT, null, StandardCharsets.UTF_8, false, false, false);

    InputLocale locale() {
        return new InputLocale(
                decimalMark == DecimalMark.COMMA, Objects.requireNonNullElse(dateOrder, DateOrder.MONTH_FIRST));
    }

    /** Returns the options under which a file that is written in this way opens with no question. */
    CsvOptions options() {
        return new CsvOptions(separator, decimalMark, dateOrder, encoding);
    }

    /** Switches to the separator that a new extension promises. */
    Dialect forExtension(String extension) {
        char next = separator;
        if (extension.equals("tsv")) {
            next = '\t';
        } else if (extension.equals("csv") && separator == '\t') {
            next = decimalMark == DecimalMark.POINT ? ',' : ';';
        }
        return new Dialect(next, decimalMark, dateOrder, encoding, byteOrderMark, crlf, declared && next == separator);
    }

    void store(Properties into) {
        into.setProperty("separator", String.valueOf(separator));
        into.setProperty("decimalMark", decimalMark.name());
        Optional.ofNullable(dateOrder).ifPresent(order -> into.setProperty("dateOrder", order.name()));
        into.setProperty("encoding", encoding.name());
        into.setProperty("byteOrderMark", String.valueOf(byteOrderMark));
        into.setProperty("crlf", String.valueOf(crlf));
        into.setProperty("declared", String.valueOf(declared));
    }

    static Dialect load(Properties from) {
        return new Dialect(
                from.getProperty("separator", ",").charAt(0),
                DecimalMark.valueOf(from.getProperty("decimalMark", "POINT")),
                Optional.ofNullable(from.getProperty("dateOrder"))
                        .map(DateOrder::valueOf)
                        .orElse(null),
                Charset.forName(from.getProperty("encoding", "UTF-8")),
                Boolean.parseBoolean(from.getProperty("byteOrderMark")),
                Boolean.parseBoolean(from.getProperty("crlf")),
                Boolean.parseBoolean(from.getProperty("declared")));
    }
}
