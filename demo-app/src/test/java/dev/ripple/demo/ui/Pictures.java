package dev.ripple.demo.ui;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;

/** Saves snapshots as PNG and GIF files with a palette, which makes them a fraction of the size. */
final class Pictures {
    /** The palette has 255 colours, and this index is left for a pixel that is as in the frame before. */
    private static final int UNCHANGED = 255;

    /** One frame of an animation, and for how many hundredths of a second it shows. */
    record Still(Image image, int hundredths) {}

    private Pictures() {}

    static void save(Image image, Path file) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        ImageIO.write(indexed(image, palette(List.of(image))), "png", file.toFile());
    }

    /** Saves an animation that loops. */
    static void animate(List<Still> stills, Path file) throws IOException {
        int[] palette = palette(stills.stream().map(Still::image).toList());
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (var bytes = Files.newOutputStream(file);
                var out = ImageIO.createImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            int[] last = null;
            for (Still still : stills) {
                BufferedImage frame = indexed(still.image, palette);
                int[] now = frame.getRaster().getPixels(0, 0, frame.getWidth(), frame.getHeight(), (int[]) null);
                int[] news = now.clone();
                for (int index = 0; last != null && index < now.length; index++) {
                    news[index] = now[index] == last[index] ? UNCHANGED : now[index];
                }
                frame.getRaster().setPixels(0, 0, frame.getWidth(), frame.getHeight(), news);
                writer.writeToSequence(new IIOImage(frame, null, timing(writer, frame, still, last == null)), null);
                last = now;
            }
            writer.endWriteSequence();
        }
    }

    private static IIOMetadata timing(ImageWriter writer, BufferedImage frame, Still still, boolean first)
            throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), null);
        var root = (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        var control = (IIOMetadataNode)
                root.getElementsByTagName("GraphicControlExtension").item(0);
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("delayTime", "" + still.hundredths);
        control.setAttribute("transparentColorFlag", "TRUE");
        control.setAttribute("transparentColorIndex", "" + UNCHANGED);
        // The default table is a generic one. With none, the writer takes the frame's own.
        root.removeChild(root.getElementsByTagName("LocalColorTable").item(0));
        ((IIOMetadataNode) root.getElementsByTagName("ImageDescriptor").item(0)).setAttribute("interlaceFlag", "FALSE");
        if (first) {
            var forever = new IIOMetadataNode("ApplicationExtension");
            forever.setAttribute("applicationID", "NETSCAPE");
            forever.setAttribute("authenticationCode", "2.0");
            forever.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(forever);
        }
        metadata.setFromTree(metadata.getNativeMetadataFormatName(), root);
        return metadata;
    }

    private static BufferedImage indexed(Image image, int[] palette) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        var colours = new IndexColorModel(8, palette.length, palette, 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
        var indexed = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, colours);
        indexed.setRGB(0, 0, width, height, pixels(image), 0, width);
        return indexed;
    }

    private static int[] pixels(Image image) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }

    /** Takes the commonest colours, but only one of those that are nearly alike, so that rare hues get a place. */
    private static int[] palette(List<Image> images) {
        Map<Integer, Integer> counts = new HashMap<>();
        images.forEach(image -> IntStream.of(pixels(image)).forEach(pixel -> counts.merge(pixel, 1, Integer::sum)));
        Set<Integer> shades = new HashSet<>();
        int[] commonest = counts.entrySet().stream()
                .sorted(Map.Entry.<Integer, Integer>comparingByValue().reversed())
                .filter(colour -> shades.add(colour.getKey() & 0xF0F0F0) || colour.getValue() > 1_000 * images.size())
                .limit(UNCHANGED)
                .mapToInt(Map.Entry::getKey)
                .toArray();
        // The spare places repeat the first colour, so no pixel is ever matched to them.
        return IntStream.rangeClosed(0, UNCHANGED)
                .map(index -> commonest[index < commonest.length ? index : 0])
                .toArray();
    }
}
