package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.Appearance;
import dev.ripple.demo.sheet.book.CellAlignment;
import dev.ripple.demo.sheet.book.CellAlignment.Horizontal;
import dev.ripple.demo.sheet.book.CellAlignment.Overflow;
import dev.ripple.demo.sheet.book.CellAlignment.Vertical;
import dev.ripple.demo.sheet.book.CellBorder;
import dev.ripple.demo.sheet.book.CellBorder.Side;
import dev.ripple.demo.sheet.book.CellBorder.Stroke;
import dev.ripple.demo.sheet.book.CellFont;
import dev.ripple.demo.sheet.book.CellFont.Emphasis;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** Reads the fonts, fills, borders and alignments of a file's styles. What it cannot make out is drawn plainly. */
final class AppearanceReader {
    /** The element of a font that switches each emphasis on. */
    static final Map<Emphasis, String> EMPHASES = new EnumMap<>(Map.of(
            Emphasis.BOLD, "b", Emphasis.ITALIC, "i", Emphasis.UNDERLINE, "u", Emphasis.STRIKETHROUGH, "strike"));

    private static final double LARGEST_FONT = 409;
    /** The share of a cell that each pattern covers. Stripes and grids cover about half. */
    private static final Map<String, Double> COVER =
            Map.of("solid", 1.0, "darkGray", 0.75, "lightGray", 0.25, "gray125", 0.125, "gray0625", 0.0625);

    private final Palette palette;
    private final List<CellFont> fonts;
    private final List<String> fills;
    private final List<List<CellBorder>> borders;

    AppearanceReader(Element styles, @Nullable Element theme) {
        palette = new Palette(styles, theme);
        fonts = Elements.items(styles, "fonts").stream().map(this::font).toList();
        fills = Elements.items(styles, "fills").stream().map(this::fill).toList();
        borders = Elements.items(styles, "borders").stream().map(this::borders).toList();
    }

    /** Reads an {@code xf} element. */
    Appearance read(Element style) {
        return new Appearance(
                pick(fonts, style, "fontId", CellFont.PLAIN),
                pick(fills, style, "fillId", ""),
                pick(borders, style, "borderId", List.of()),
                Elements.child(style, "alignment")
                        .map(AppearanceReader::alignment)
                        .orElse(CellAlignment.PLAIN));
    }

    private static <T> T pick(List<T> all, Element style, String attribute, T absent) {
        int index = (int) Elements.decimal(style, attribute, 0);
        return index >= 0 && index < all.size() ? all.get(index) : absent;
    }

    private CellFont font(Element font) {
        var emphasis = new HashSet<Emphasis>();
        EMPHASES.forEach((kind, name) -> Elements.child(font, name)
                .filter(flag -> !Set.of("0", "false", "none").contains(flag.getAttribute("val")))
                .ifPresent(on -> emphasis.add(kind)));
        double size = Elements.child(font, "sz")
                .map(points -> Elements.decimal(points, "val", 0))
                .filter(points -> points >= 1)
                .orElse(CellFont.PLAIN.size());
        return new CellFont(
                Elements.child(font, "name")
                        .map(name -> name.getAttribute("val"))
                        .orElse(""),
                Math.min(LARGEST_FONT, size),
                palette.colour(font, "color"),
                emphasis);
    }

    /** A pattern is drawn as the mix of its two colours, and a gradient as that of its ends. */
    private String fill(Element fill) {
        List<Element> stops = Elements.all(fill, "stop");
        if (!stops.isEmpty()) {
            return mix(
                    palette.colour(stops.get(0), "color"), palette.colour(stops.get(stops.size() - 1), "color"), 0.5);
        }
        Element pattern = Elements.child(fill, "patternFill").orElse(fill);
        String type = pattern.getAttribute("patternType");
        String front = palette.colour(pattern, "fgColor");
        if (type.isEmpty() || type.equals("none") || (type.equals("solid") && front.isEmpty())) {
            return "";
        }
        return mix(
                front,
                palette.colour(pattern, "bgColor"),
                COVER.getOrDefault(type, type.startsWith("light") ? 0.25 : 0.5));
    }

    private static String mix(String front, String back, double share) {
        byte[] mixed = HexFormat.of().parseHex(front.isEmpty() ? "000000" : front.substring(1));
        byte[] behind = HexFormat.of().parseHex(back.isEmpty() ? "ffffff" : back.substring(1));
        for (int at = 0; at < mixed.length; at++) {
            mixed[at] = (byte) Math.round(share * (mixed[at] & 255) + (1 - share) * (behind[at] & 255));
        }
        return "#" + HexFormat.of().formatHex(mixed);
    }

    private List<CellBorder> borders(Element border) {
        var lines = new ArrayList<CellBorder>();
        for (Element line : Elements.children(border)) {
            Side side =
                    switch (line.getLocalName()) {
                        case "left", "start" -> Side.LEFT;
                        case "right", "end" -> Side.RIGHT;
                        case "top" -> Side.TOP;
                        case "bottom" -> Side.BOTTOM;
                        default -> null;
                    };
            String style = line.getAttribute("style");
            if (side != null && !style.isEmpty() && !style.equals("none")) {
                Stroke stroke =
                        switch (style) {
                            case "thin", "medium", "thick" -> Stroke.SOLID;
                            case "double" -> Stroke.DOUBLE;
                            case "hair", "dotted" -> Stroke.DOTTED;
                            default -> Stroke.DASHED;
                        };
                lines.add(new CellBorder(
                        side,
                        stroke,
                        style.equals("thick") ? 3 : style.startsWith("medium") ? 2 : 1,
                        palette.colour(line, "color")));
            }
        }
        return List.copyOf(lines);
    }

    private static CellAlignment alignment(Element alignment) {
        String across = alignment.getAttribute("horizontal");
        Horizontal horizontal =
                switch (across) {
                    case "left", "fill", "justify" -> Horizontal.LEFT;
                    case "center", "distributed" -> Horizontal.CENTRE;
                    case "right" -> Horizontal.RIGHT;
                    case "centerContinuous" -> Horizontal.CENTRE_ACROSS;
                    default -> Horizontal.GENERAL;
                };
        Vertical vertical =
                switch (alignment.getAttribute("vertical")) {
                    case "top", "justify" -> Vertical.TOP;
                    case "center", "distributed" -> Vertical.CENTRE;
                    default -> Vertical.BOTTOM;
                };
        Overflow overflow = Xml.isTrue(alignment.getAttribute("wrapText")) || across.equals("justify")
                ? Overflow.WRAP
                : Xml.isTrue(alignment.getAttribute("shrinkToFit")) ? Overflow.SHRINK : Overflow.RUN_OVER;
        // 91 to 180 turn with the clock. 255 stacks the letters, and is drawn as a quarter turn.
        int turn = (int) Elements.decimal(alignment, "textRotation", 0);
        return new CellAlignment(
                horizontal,
                vertical,
                overflow,
                (int) Math.max(0, Elements.decimal(alignment, "indent", 0)),
                turn <= 90 ? Math.max(0, turn) : 90 - Math.min(turn, 180));
    }
}
