package dev.ripple.demo.cli;

import dev.ripple.demo.sheet.files.CsvOptions;
import dev.ripple.demo.sheet.files.DecimalMark;
import dev.ripple.demo.sheet.value.DateOrder;
import java.nio.charset.Charset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that say how a CSV file is meant. */
final class ReadingOptions {
    @Option(
            names = "--separator",
            paramLabel = "CHAR",
            converter = Separator.class,
            description = "What separates fields: one character, or 'tab'. Default: what the file shows.")
    private @Nullable Character separator;

    @Option(
            names = "--decimal",
            paramLabel = "point|comma",
            description = "The decimal mark. Default: what the file shows.")
    private @Nullable DecimalMark decimalMark;

    @Option(
            names = "--dates",
            paramLabel = "day-first|month-first",
            converter = Order.class,
            description = "How 01/02/2024 is meant. Default: what the file's other dates show.")
    private @Nullable DateOrder dateOrder;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description =
                    "The encoding of a file with no byte-order mark, such as Shift_JIS. Default: UTF-8, else windows-1252.")
    private @Nullable Charset encoding;

    CsvOptions get() {
        return new CsvOptions(separator, decimalMark, dateOrder, encoding);
    }

    static final class Order implements ITypeConverter<DateOrder> {
        @Override
        public DateOrder convert(String text) {
            return switch (text.toLowerCase(Locale.ROOT)) {
                case "day-first" -> DateOrder.DAY_FIRST;
                case "month-first" -> DateOrder.MONTH_FIRST;
                default -> throw new TypeConversionException("'" + text + "' is neither day-first nor month-first.");
            };
        }
    }

    static final class Separator implements ITypeConverter<Character> {
        @Override
        public Character convert(String text) {
            if (text.equalsIgnoreCase("tab") || text.equals("\\t")) {
                return '\t';
            }
            if (!text.matches("[^\"#\\r\\n]")) {
                throw new TypeConversionException(
                        "'" + text + "' cannot separate fields. Give one character, or 'tab'.");
            }
            return text.charAt(0);
        }
    }
}
