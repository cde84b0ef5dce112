package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.value.DateOrder;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** What the user says about a CSV file. What is null is worked out from the file. */
public record CsvOptions(
        @Nullable Character separator,
        @Nullable DecimalMark decimalMark,
        @Nullable DateOrder dateOrder,
        @Nullable Charset encoding) {
    /** Leaves everything to the file. */
    public static final CsvOptions NONE = new CsvOptions(null, null, null, null);

    CsvOptions with(DecimalMark mark) {
        return new CsvOptions(separator, mark, dateOrder, encoding);
    }

    CsvOptions with(DateOrder order) {
        return new CsvOptions(separator, decimalMark, order, encoding);
    }

    CsvOptions with(Charset charset) {
        return new CsvOptions(separator, decimalMark, dateOrder, charset);
    }
}
