package dev.ripple.demo.sheet.files;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** What the user says about a file. What is null is worked out from the file; the encoding is then UTF-8. */
public record CsvOptions(
        @Nullable Character separator,
        @Nullable DecimalMark decimalMark,
        @Nullable Charset encoding) {
    /** Leaves everything to the file. */
    public static final CsvOptions NONE = new CsvOptions(null, null, null);

    CsvOptions withDecimalMark(DecimalMark mark) {
        return new CsvOptions(separator, mark, encoding);
    }

    CsvOptions withEncoding(Charset charset) {
        return new CsvOptions(separator, decimalMark, charset);
    }
}
