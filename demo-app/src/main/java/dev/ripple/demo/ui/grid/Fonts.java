package dev.ripple.demo.ui.grid;

import dev.ripple.demo.sheet.book.CellFont;
import dev.ripple.demo.ui.state.TextMetrics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.text.Font;
import javafx.scene.text.FontPosture;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.text.TextBoundsType;

/**
 * Finds the font to draw a cell in, and measures text in it. A font that is not installed gets a stand-in, scaled so
 * that its digits are as wide, as those are what the widths of columns count. Use it on the JavaFX thread.
 */
public final class Fonts implements TextMetrics {
    private static final List<String> SANS = List.of("Arial", "Liberation Sans", "Helvetica", "Nimbus Sans");
    private static final List<String> SERIF = List.of("Times New Roman", "Liberation Serif", "Nimbus Roman", "Serif");
    private static final List<Kind> KINDS = List.of(
            new Kind(
                    "calibri.*|carlito|aptos narrow",
                    0.507,
                    Stream.concat(Stream.of("Calibri", "Carlito"), SANS.stream())
                            .toList()),
            new Kind(
                    ".*(narrow|condensed).*",
                    0.456,
                    Stream.concat(Stream.of("Liberation Sans Narrow", "Nimbus Sans Narrow"), SANS.stream())
                            .toList()),
            new Kind(".*(courier|consol|mono).*", 0.6, List.of("Courier New", "Liberation Mono", "Monospaced")),
            new Kind(".*(times|garamond|roman).*|liberation serif", 0.5, SERIF),
            new Kind("cambria|georgia|.*(antiqua|palatino).*", 0.554, SERIF),
            new Kind("verdana", 0.636, List.of("DejaVu Sans")),
            new Kind(".*", 0.556, SANS));

    private final Map<CellFont, Face> faces = new HashMap<>();

    /** Some families, the width of their digits as a share of their size, and their stand-ins, the best first. */
    private record Kind(String families, double digit, List<String> standIns) {}

    /** Each character is laid out once, so a whole column is quick to measure. */
    private record Face(Font font, double lineHeight, Map<Integer, Double> widths) {
        double width(int character) {
            return widths.computeIfAbsent(
                    character,
                    absent -> layOut(Character.toString(character), font).getWidth());
        }
    }

    /** Makes an empty cache of fonts. */
    public Fonts() {}

    @Override
    public double width(String text, CellFont font) {
        return text.codePoints().mapToDouble(face(font)::width).sum();
    }

    Font font(CellFont font) {
        return face(font).font;
    }

    /** Returns what to add between lines. A stand-in has another line height than the font that a row was made for. */
    double lineSpacing(CellFont font) {
        return TextMetrics.lineHeight(font) - face(font).lineHeight;
    }

    private Face face(CellFont font) {
        return faces.computeIfAbsent(font, absent -> {
            Font found = find(font);
            return new Face(
                    found,
                    layOut("0\n0", found).getHeight() - layOut("0", found).getHeight(),
                    new HashMap<>());
        });
    }

    private static Font find(CellFont font) {
        FontWeight weight = font.has(CellFont.Emphasis.BOLD) ? FontWeight.BOLD : FontWeight.NORMAL;
        FontPosture posture = font.has(CellFont.Emphasis.ITALIC) ? FontPosture.ITALIC : FontPosture.REGULAR;
        double size = font.size() * POINT;
        if (font.family().isEmpty() || Font.getFamilies().contains(font.family())) {
            return Font.font(font.family().isEmpty() ? null : font.family(), weight, posture, size);
        }
        Kind kind = KINDS.stream()
                .filter(each -> font.family().toLowerCase(Locale.ROOT).matches(each.families))
                .findFirst()
                .orElse(KINDS.get(KINDS.size() - 1));
        String family = kind.standIns.stream()
                .filter(Font.getFamilies()::contains)
                .findFirst()
                .orElse(null);
        return Font.font(
                family,
                weight,
                posture,
                size
                        * kind.digit
                        * 100
                        / layOut("0", Font.font(family, weight, posture, 100)).getWidth());
    }

    private static Bounds layOut(String characters, Font font) {
        var text = new Text(characters);
        text.setFont(font);
        // As the theme sets it for the cells, and it changes the height of a line.
        text.setBoundsType(TextBoundsType.LOGICAL_VERTICAL_CENTER);
        return text.getLayoutBounds();
    }
}
