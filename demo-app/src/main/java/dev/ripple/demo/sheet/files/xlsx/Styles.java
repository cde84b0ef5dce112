package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.CellFont;
import dev.ripple.demo.sheet.book.Style;
import dev.ripple.demo.sheet.value.NumberFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** The cell styles of a file. A cell whose format or font has been changed gets a changed copy of its style. */
final class Styles {
    private static final int FIRST_CUSTOM_ID = 164;
    private static final List<String> FONT_ORDER =
            List.of("b", "i", "strike", "condense", "extend", "outline", "shadow", "u");

    private final Element root;
    private final Element list;
    private final List<Element> elements;
    private final List<Style> stored = new ArrayList<>();
    private final Map<String, Integer> formatIds = new HashMap<>();
    private final Map<Variant, Integer> indexes = new HashMap<>();
    private int nextFormatId = FIRST_CUSTOM_ID;
    private int count;

    Styles(Element root, @Nullable Element theme) {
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
        var appearances = new AppearanceReader(root, theme);
        for (Element style : elements) {
            int id = Elements.number(style, "numFmtId", 0);
            stored.add(new Style(formats.computeIfAbsent(id, Styles::builtIn), appearances.read(style), stored.size()));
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

    /** Returns the index of a style, and adds it if the file has none with its format and emphasis. */
    int indexOf(Style style) {
        Style like = get(style.base());
        NumberFormat format = style.format().equals(Style.INSISTED_GENERAL) ? NumberFormat.GENERAL : style.format();
        Set<CellFont.Emphasis> emphasis = style.font().emphasis();
        return like.format().equals(format) && like.font().emphasis().equals(emphasis)
                ? like.base()
                : indexes.computeIfAbsent(new Variant(like.base(), format, emphasis), this::add);
    }

    private int add(Variant variant) {
        Element copy = (Element) elements.get(variant.base).cloneNode(true);
        Style like = get(variant.base);
        if (!like.format().equals(variant.format)) {
            Elements.set(copy, "numFmtId", idOf(variant.format));
            Elements.set(copy, "applyNumberFormat", 1);
        }
        if (!like.font().emphasis().equals(variant.emphasis)) {
            Elements.set(copy, "fontId", fontId(Elements.number(copy, "fontId", 0), like.font(), variant.emphasis));
            Elements.set(copy, "applyFont", 1);
        }
        list.appendChild(copy);
        Elements.set(list, "count", ++count);
        return count - 1;
    }

    /** Returns the index of a font like the one with an index but for its emphasis, and adds one if need be. */
    private int fontId(int original, CellFont old, Set<CellFont.Emphasis> emphasis) {
        Element fonts = Elements.ensure(root, "fonts", "numFmts");
        if (Elements.children(fonts).isEmpty()) {
            Elements.append(fonts, "font");
        }
        List<Element> known = Elements.children(fonts);
        Element font = (Element) known.get(original >= 0 && original < known.size() ? original : 0)
                .cloneNode(true);
        AppearanceReader.EMPHASES.forEach((kind, name) -> {
            if (old.has(kind) != emphasis.contains(kind)) {
                Elements.child(font, name).ifPresent(Elements::remove);
                if (emphasis.contains(kind)) {
                    Elements.ensure(
                            font,
                            name,
                            FONT_ORDER.subList(0, FONT_ORDER.indexOf(name)).toArray(String[]::new));
                }
            }
        });
        return IntStream.range(0, known.size())
                .filter(index -> known.get(index).isEqualNode(font))
                .findFirst()
                .orElseGet(() -> {
                    fonts.appendChild(font);
                    Elements.set(fonts, "count", known.size() + 1);
                    return known.size();
                });
    }

    private record Variant(int base, NumberFormat format, Set<CellFont.Emphasis> emphasis) {}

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
