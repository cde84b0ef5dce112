package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.Style;
import dev.ripple.demo.sheet.value.NumberFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.w3c.dom.Element;

/** The cell styles of a file. Of each we read the number format, and a cell with another one gets a copy of it. */
final class Styles {
    private static final int FIRST_CUSTOM_ID = 164;

    private final Element root;
    private final Element list;
    private final List<Element> elements;
    private final List<Style> stored = new ArrayList<>();
    private final Map<String, Integer> formatIds = new HashMap<>();
    private final Map<Style, Integer> indexes = new HashMap<>();
    private int nextFormatId = FIRST_CUSTOM_ID;
    private int count;

    Styles(Element root) {
        this.root = root;
        list = Elements.ensure(root, "cellXfs", "numFmts", "fonts", "fills", "borders", "cellStyleXfs");
        if (Elements.children(list).isEmpty()) {
            Elements.append(list, "xf");
        }
        elements = Elements.children(list);
        count = elements.size();
        var formats = new HashMap<Integer, NumberFormat>();
        for (Element format : Elements.items(root, "numFmts")) {
            int id = Elements.number(format, "numFmtId", 0);
            formats.put(id, NumberFormat.of(Escapes.decode(format.getAttribute("formatCode"))));
        }
        formats.forEach((id, format) -> formatIds.put(format.code(), id));
        // Conditional formats number theirs from the same stock.
        for (Element format : Elements.all(root, "numFmt")) {
            nextFormatId = Math.max(nextFormatId, Elements.number(format, "numFmtId", 0) + 1);
        }
        for (Element style : elements) {
            int id = Elements.number(style, "numFmtId", 0);
            stored.add(new Style(formats.computeIfAbsent(id, Styles::builtIn), stored.size()));
        }
    }

    /** Excel shows some by the user's locale, and numbers the dates and times of East Asia from 27 and from 50. */
    private static NumberFormat builtIn(int id) {
        String code = BuiltinFormats.getBuiltinFormat(id);
        if (id == 14 || id == 22) {
            code = id == 14 ? "m/d/yyyy" : "m/d/yyyy h:mm";
        } else if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58)) {
            code = id == 32 || id == 33 ? "h:mm:ss" : "yyyy-mm-dd";
        }
        return code == null || code.startsWith("reserved") ? NumberFormat.GENERAL : NumberFormat.of(code);
    }

    /** Returns the style with an index, or the default for one that the file lacks. */
    Style get(int index) {
        return stored.get(index >= 0 && index < stored.size() ? index : 0);
    }

    /** Returns the index of a style that is like {@code base} but for its format, and adds one if need be. */
    int indexOf(int base, NumberFormat format) {
        Style like = get(base);
        NumberFormat wanted = format.equals(Style.INSISTED_GENERAL) ? NumberFormat.GENERAL : format;
        return like.format().equals(wanted)
                ? like.base()
                : indexes.computeIfAbsent(new Style(wanted, like.base()), this::add);
    }

    private int add(Style style) {
        Element copy = (Element) elements.get(style.base()).cloneNode(true);
        Elements.set(copy, "numFmtId", idOf(style.format()));
        Elements.set(copy, "applyNumberFormat", 1);
        list.appendChild(copy);
        Elements.set(list, "count", ++count);
        return count - 1;
    }

    private int idOf(NumberFormat format) {
        if (format.equals(NumberFormat.GENERAL) || format.problem().isPresent()) {
            return 0;
        }
        return formatIds.computeIfAbsent(format.code(), code -> {
            Element formats = Elements.ensure(root, "numFmts");
            Element added = Elements.append(formats, "numFmt");
            Elements.set(added, "numFmtId", nextFormatId);
            Elements.set(added, "formatCode", Escapes.encode(code));
            Elements.set(formats, "count", Elements.children(formats).size());
            return nextFormatId++;
        });
    }
}
