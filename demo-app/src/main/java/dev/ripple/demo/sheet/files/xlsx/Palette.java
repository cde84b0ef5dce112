package dev.ripple.demo.sheet.files.xlsx;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.xssf.usermodel.DefaultIndexedColorMap;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** Turns a file's colours, which may name a colour of its theme or an index of its palette, into {@code #rrggbb}. */
final class Palette {
    /** Cells count the theme's colours in this order, which is not the one that they are stored in. */
    private static final List<String> THEME_ORDER = List.of(
            "lt1",
            "dk1",
            "lt2",
            "dk2",
            "accent1",
            "accent2",
            "accent3",
            "accent4",
            "accent5",
            "accent6",
            "hlink",
            "folHlink");
    /** The indexes from here on stand for the system's colours of text and of windows. */
    private static final int SYSTEM = 64;

    private static final Pattern RGB = Pattern.compile("(?:\\p{XDigit}{2})?(\\p{XDigit}{6})");

    private final Map<String, String> theme = new HashMap<>(Map.of("lt1", "FFFFFF", "dk1", "000000"));
    private final List<Element> indexed;

    Palette(Element styles, @Nullable Element themePart) {
        indexed = Elements.all(styles, "rgbColor");
        List<Element> schemes = themePart == null ? List.of() : Elements.all(themePart, "clrScheme");
        for (Element slot : schemes.isEmpty() ? List.<Element>of() : Elements.children(schemes.get(0))) {
            Elements.children(slot)
                    .forEach(colour -> theme.put(
                            slot.getLocalName(),
                            colour.getAttribute(colour.hasAttribute("lastClr") ? "lastClr" : "val")));
        }
    }

    /** Returns the colour in a child of {@code owner}. It is empty if there is none, or it is automatic. */
    String colour(Element owner, String child) {
        return Elements.child(owner, child)
                .map(colour -> {
                    Matcher rgb = RGB.matcher(stored(colour));
                    return rgb.matches()
                            ? tinted(Integer.parseInt(rgb.group(1), 16), Elements.decimal(colour, "tint", 0))
                            : "";
                })
                .orElse("");
    }

    private String stored(Element colour) {
        int slot = (int) Elements.decimal(colour, "theme", -1);
        if (slot >= 0 && slot < THEME_ORDER.size()) {
            return theme.getOrDefault(THEME_ORDER.get(slot), colour.getAttribute("rgb"));
        }
        int index = (int) Elements.decimal(colour, "indexed", -1);
        if (colour.hasAttribute("rgb") || index < 0 || index >= SYSTEM) {
            return colour.getAttribute("rgb");
        }
        byte[] standard = DefaultIndexedColorMap.getDefaultRGB(index);
        return index < indexed.size()
                ? indexed.get(index).getAttribute("rgb")
                : standard == null ? "" : HexFormat.of().formatHex(standard);
    }

    /** A tint moves the lightness that share of the way to white, or to black if it is negative. Hue and saturation stay. */
    private static String tinted(int rgb, double tint) {
        double[] parts = {(rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0};
        double light =
                (Math.max(parts[0], Math.max(parts[1], parts[2])) + Math.min(parts[0], Math.min(parts[1], parts[2])))
                        / 2;
        double next = light + Math.max(-1, Math.min(1, tint)) * (tint < 0 ? light : 1 - light);
        double room = Math.min(light, 1 - light);
        double spread = room == 0 ? 0 : Math.min(next, 1 - next) / room;
        var text = new StringBuilder("#");
        for (double part : parts) {
            text.append(HexFormat.of().toHexDigits((byte) Math.round(255 * (next + (part - light) * spread))));
        }
        return text.toString();
    }
}
