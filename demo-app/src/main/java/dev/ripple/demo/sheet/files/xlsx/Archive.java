package dev.ripple.demo.sheet.files.xlsx;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.openxml4j.opc.OPCComplianceFlags;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.openxml4j.opc.PackageRelationship;
import org.apache.poi.openxml4j.opc.PackageRelationshipCollection;
import org.apache.poi.openxml4j.opc.PackagingURIHelper;
import org.apache.poi.openxml4j.opc.TargetMode;
import org.apache.poi.openxml4j.opc.ZipPackagePart;
import org.apache.poi.openxml4j.util.ZipFileZipEntrySource;
import org.apache.poi.openxml4j.util.ZipSecureFile;
import org.w3c.dom.Element;

/** The parts of a file as it was opened, and the links between them. They stay compressed in memory. */
final class Archive {
    /** The name under which the package's own links are found. */
    static final String ROOT = "";

    static final String CONTENT_TYPES = "[Content_Types].xml";

    private static final long ALWAYS_UNPACKED = 64L << 20;
    private static final int HIGHEST_RATIO = 200;
    private static final int MOST_PARTS = 100_000;

    static {
        // POI's default of a thousand parts is reached by a workbook with a few hundred charts.
        ZipSecureFile.setMaxFileCount(MOST_PARTS);
    }

    private final ZipFile zip;
    private final Map<String, String> byKey = new HashMap<>();
    private final Map<String, List<Link>> links = new HashMap<>();

    Archive(byte[] bytes) throws IOException {
        try {
            zip = ZipFile.builder()
                    .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                    .get();
        } catch (IOException unreadable) {
            throw new IllegalArgumentException("it is cut short, or its table of contents is broken", unreadable);
        }
        refuseBomb(bytes.length);
        names().forEach(name -> byKey.put(key(name), name));
        if (byKey.size() > MOST_PARTS) {
            throw new FileLimitException("it has more than", MOST_PARTS, "parts");
        }
        if (!byKey.containsKey(key(CONTENT_TYPES)) && !byKey.containsKey("_rels/.rels")) {
            throw new IOException(
                    byKey.containsKey("content.xml")
                            ? "it is an OpenDocument file such as .ods. Save it as .xlsx first"
                            : "it is a zip archive, but no workbook. Unpack it first");
        }
        Collections.list(zip.getEntries()).forEach(this::verify);
        try {
            readLinks();
        } catch (InvalidFormatException invalid) {
            throw new IllegalArgumentException("its list of parts is missing or broken", invalid);
        }
    }

    private void refuseBomb(long packed) throws IOException {
        double unpacked = Collections.list(zip.getEntries()).stream()
                .mapToDouble(ZipArchiveEntry::getSize)
                .sum();
        if (unpacked > Math.max(ALWAYS_UNPACKED, packed * HIGHEST_RATIO)) {
            throw new IOException("it would unpack to more than " + HIGHEST_RATIO
                    + " times its size, as no real workbook of that size does");
        }
    }

    private void readLinks() throws InvalidFormatException {
        OPCPackage parts = OPCPackage.open(new ZipFileZipEntrySource(zip), OPCComplianceFlags.disableAll());
        links.put(ROOT, resolve(parts, parts.getRelationships()));
        for (PackagePart part : parts.getParts()) {
            if (part instanceof ZipPackagePart stored && !part.isRelationshipPart()) {
                links.put(stored.getZipArchive().getName(), resolve(parts, part.getRelationships()));
            }
        }
    }

    /** Passes over links that lead out of the file, or nowhere. */
    private static List<Link> resolve(OPCPackage parts, PackageRelationshipCollection relationships)
            throws InvalidFormatException {
        var resolved = new ArrayList<Link>();
        for (PackageRelationship link : relationships) {
            if (link.getTargetMode() != TargetMode.EXTERNAL
                    && link.getTargetURI().getFragment() == null
                    && PackagingURIHelper.isValidPartName(link.getTargetURI())
                    && parts.getPart(PackagingURIHelper.createPartName(link.getTargetURI()))
                            instanceof ZipPackagePart target) {
                resolved.add(new Link(
                        link.getId(),
                        link.getRelationshipType(),
                        target.getZipArchive().getName()));
            } else if (link.getRelationshipType().endsWith("/styles")) {
                // Without them, dates would pass for numbers.
                throw new IllegalArgumentException("its styles are missing");
            }
        }
        return List.copyOf(resolved);
    }

    List<String> names() {
        return Collections.list(zip.getEntries()).stream()
                .map(ZipArchiveEntry::getName)
                .distinct()
                .toList();
    }

    /** Returns a part's name as this file spells it, or as it is given if the file has no such part. */
    String spelling(String part) {
        return byKey.getOrDefault(key(part), part);
    }

    /** Letter case does not tell parts apart, and some programs write Windows' slashes. */
    static String key(String part) {
        return part.replace('\\', '/').toLowerCase(Locale.ROOT);
    }

    long size(String part) {
        return zip.getEntry(part).getSize();
    }

    List<Link> links(String part) {
        return links.getOrDefault(part, List.of());
    }

    Optional<Link> link(String part, String kind) {
        return links(part).stream().filter(link -> link.kind().equals(kind)).findFirst();
    }

    InputStream open(String part) throws IOException {
        return zip.getInputStream(zip.getEntry(part));
    }

    /** Returns the trees of the parts of one kind that hang on another. One that is garbled is left out. */
    List<Element> readEach(String owner, String kind) throws IOException {
        var trees = new ArrayList<Element>();
        for (Link link : links(owner)) {
            if (link.kind().equals(kind)) {
                read(link.target()).ifPresent(trees::add);
            }
        }
        return trees;
    }

    /** Returns the tree of a part that the cells can do without, unless it is garbled. */
    Optional<Element> read(String part) throws IOException {
        try {
            return Optional.of(Xml.parse(open(part)));
        } catch (IllegalArgumentException garbled) {
            return Optional.empty();
        }
    }

    /** Fails if a part's bytes are not those that were packed. It unpacks no more than the declared size. */
    private void verify(ZipArchiveEntry entry) {
        try (var in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            in.skipNBytes(entry.getSize());
            if (in.read() >= 0 || in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException("wrong checksum");
            }
        } catch (IOException garbled) {
            throw new IllegalArgumentException("its part " + entry.getName() + " is garbled", garbled);
        }
    }

    /** Tells whether any part links to one of this kind. */
    boolean has(String kind) {
        return links.keySet().stream().anyMatch(part -> link(part, kind).isPresent());
    }

    /** Copies a part without unpacking it. */
    void copy(String part, ZipArchiveOutputStream out) throws IOException {
        ZipArchiveEntry entry = zip.getEntry(part);
        try (InputStream packed = zip.getRawInputStream(entry)) {
            out.addRawArchiveEntry(entry, packed);
        }
    }

    /** A relationship to another part of the file. */
    record Link(String id, String type, String target) {
        /** Returns the last word of the type, such as {@code worksheet}. */
        String kind() {
            return type.substring(type.lastIndexOf('/') + 1);
        }
    }
}
