package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.files.FileException.Remedy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** The text of a CSV file, and how it was stored. */
record DecodedText(String text, Charset encoding, boolean byteOrderMark) {
    /** A byte-order mark or the user names the encoding. Otherwise it is one of the two that Excel saves in. */
    static DecodedText of(Path file, byte[] stored, CsvOptions options) throws IOException {
        try (var in = BOMInputStream.builder()
                .setInputStream(new ByteArrayInputStream(stored))
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get()) {
            Charset named = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : options.encoding();
            byte[] bytes = in.readAllBytes();
            List<Charset> encodings =
                    named != null ? List.of(named) : List.of(StandardCharsets.UTF_8, Charset.forName("windows-1252"));
            var utf16 = new Remedy("UTF-16", "--encoding UTF-16LE", options.with(StandardCharsets.UTF_16LE));
            for (Charset encoding : encodings) {
                String text = decode(bytes, encoding);
                if (text != null && text.indexOf('\0') < 0) {
                    return new DecodedText(text, encoding, in.hasBOM());
                }
                // In UTF-16 and in binary files they are everywhere.
                if (text != null
                        && text.chars().filter(letter -> letter == 0).count() <= Math.max(1, text.length() / 100)
                        && text.length() > 8) {
                    throw new FileException(
                            file + " has a NUL character in line "
                                    + (text.substring(0, text.indexOf('\0')) + ".")
                                            .lines()
                                            .count()
                                    + ", which no text has. Remove it, or if the file is UTF-16, name its encoding.",
                            utf16);
                }
            }
            throw new FileException(
                    file + " is not " + encodings.stream().map(Charset::name).collect(Collectors.joining(" or "))
                            + " text. It is damaged, is no text, or has an encoding that you need to name.",
                    utf16);
        }
    }

    private static @Nullable String decode(byte[] bytes, Charset encoding) {
        try {
            // The strict decoder is the slower one, so it only judges text that may have had a byte replaced.
            String text = new String(bytes, encoding);
            return text.indexOf('\uFFFD') < 0
                    ? text
                    : encoding.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notInThisEncoding) {
            return null;
        }
    }
}
