package dev.ripple.demo.ui.state;

import de.siegmar.fastcsv.reader.CsvRecord;
import dev.ripple.demo.sheet.files.Records;
import java.util.List;
import java.util.regex.Pattern;

/** The text in which spreadsheets exchange cells through the clipboard. */
final class TabSeparated {
    private static final Pattern NEEDS_QUOTES = Pattern.compile("^\"|[\t\r\n]");

    private TabSeparated() {}

    /** Quotes a field only where Excel does, so that a text editor gets 5" as it stands. */
    static String field(String text) {
        return NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }

    static List<List<String>> parse(String text) {
        return Records.of(text, '\t').stream().map(CsvRecord::getFields).toList();
    }
}
