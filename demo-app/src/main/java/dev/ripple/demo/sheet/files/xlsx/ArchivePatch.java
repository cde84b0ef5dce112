package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.files.xlsx.Archive.Link;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.io.FilenameUtils;
import org.w3c.dom.Element;

/** The changes that a save makes to the parts of an archive. Every other part is copied byte for byte. */
final class ArchivePatch {

    /** Packing at the default level would be most of a large save's time. */
    private static final int COMPRESSION = 3;

    private final Archive archive;
    private final Set<String> names;
    private final Map<String, Element> edited = new HashMap<>();
    private final Map<String, Body> written = new LinkedHashMap<>();
    private final Map<String, List<Link>> links = new HashMap<>();

    ArchivePatch(Archive archive) {
        this.archive = archive;
        this.names = new LinkedHashSet<>(archive.names());
    }

    /** Returns a part's tree, which is saved as the caller leaves it. */
    Element edit(String part) throws IOException {
        Element root = edited.get(part);
        if (root == null) {
            root = Xml.parse(Archive.key(part).endsWith(".vml") ? closeLineBreaks(part) : archive.open(part));
            edited.put(part, root);
        }
        return root;
    }

    /** Edits the parts of one kind that hang on another. One that is garbled stays so, rather than stop the save. */
    void editEach(String owner, String kind, Consumer<Element> change) throws IOException {
        for (String part : targets(owner, kind)) {
            try {
                change.accept(edit(part));
            } catch (IllegalArgumentException garbled) {
                edited.remove(part);
            }
        }
    }

    /** Excel writes HTML's unclosed line breaks into the labels of buttons. */
    private InputStream closeLineBreaks(String part) throws IOException {
        try (InputStream in = archive.open(part)) {
            return new ByteArrayInputStream(new String(in.readAllBytes(), StandardCharsets.ISO_8859_1)
                    .replaceAll("<br>(?!</br>)", "<br/>")
                    .getBytes(StandardCharsets.ISO_8859_1));
        }
    }

    /** Has a part streamed at the end. Such parts are written in the order of these calls. */
    void write(String part, Body body) {
        written.put(part, body);
    }

    List<Link> links(String owner) {
        return links.getOrDefault(owner, archive.links(owner));
    }

    List<String> targets(String owner, String kind) {
        return links(owner).stream()
                .filter(link -> link.kind().equals(kind))
                .map(Link::target)
                .toList();
    }

    /** Returns what the types of links start with, which strict files spell otherwise. */
    String linkNamespace() {
        String type = archive.link(Archive.ROOT, "officeDocument").orElseThrow().type();
        return type.substring(0, type.lastIndexOf('/'));
    }

    /** Registers a new part, under the first of the names for 1, 2, 3... that is free. */
    Link add(String owner, String linkType, IntFunction<String> name, String contentType) throws IOException {
        String folder = FilenameUtils.getPath(owner);
        String part = firstFree(name, names);
        Element relationship = addRelationship(owner);
        Elements.set(relationship, "Type", linkType);
        Elements.set(relationship, "Target", part.startsWith(folder) ? part.substring(folder.length()) : "/" + part);
        names.add(part);
        setContentType(part, contentType);
        var link = new Link(relationship.getAttribute("Id"), linkType, part);
        links.put(owner, Stream.concat(links(owner).stream(), Stream.of(link)).toList());
        return link;
    }

    /** Gives a part that has just been added its tree. */
    Element fill(Link added, Element root) {
        edited.put(added.target(), root);
        return root;
    }

    /** Gives a part a link out of the file that another has, and returns its id there. */
    String copyLink(String from, String id, String to) throws IOException {
        Element copy = addRelationship(to);
        for (Element original : Elements.children(relationships(from))) {
            if (original.getAttribute("Id").equals(id)) {
                Stream.of("Type", "Target", "TargetMode")
                        .filter(original::hasAttribute)
                        .forEach(name -> Elements.set(copy, name, original.getAttribute(name)));
            }
        }
        return copy.getAttribute("Id");
    }

    private Element addRelationship(String owner) throws IOException {
        Element relationships = relationships(owner);
        String id = firstFree(
                number -> "rId" + number,
                Elements.children(relationships).stream()
                        .map(link -> link.getAttribute("Id"))
                        .toList());
        Element relationship = Elements.append(relationships, "Relationship");
        Elements.set(relationship, "Id", id);
        return relationship;
    }

    private Element relationships(String owner) throws IOException {
        String part = relationshipsOf(owner);
        if (names.add(part)) {
            edited.put(
                    part,
                    Xml.parse(
                            "<Relationships xmlns=\"http://schemas.openxmlformats.org/package/2006/relationships\"/>"));
        }
        return edit(part);
    }

    private static String firstFree(IntFunction<String> candidates, Collection<String> taken) {
        Set<String> used =
                taken.stream().map(name -> name.toLowerCase(Locale.ROOT)).collect(Collectors.toSet());
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(candidates)
                .filter(name -> !used.contains(name.toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElseThrow();
    }

    /** Removes links. The parts that nothing leads to any more go with them. */
    void unlink(String owner, Predicate<Link> unwanted) throws IOException {
        for (Link link : links(owner).stream().filter(unwanted).toList()) {
            Elements.children(edit(relationshipsOf(owner))).stream()
                    .filter(relationship -> relationship.getAttribute("Id").equals(link.id()))
                    .forEach(Elements::remove);
        }
        links.put(owner, links(owner).stream().filter(unwanted.negate()).toList());
    }

    void setContentType(String part, String contentType) throws IOException {
        forgetContentType(part);
        Element override = Elements.append(types(), "Override");
        Elements.set(override, "PartName", "/" + part);
        Elements.set(override, "ContentType", contentType);
    }

    private void forgetContentType(String part) throws IOException {
        Elements.children(types()).stream()
                .filter(type -> Archive.key(type.getAttribute("PartName")).equals(Archive.key("/" + part)))
                .forEach(Elements::remove);
    }

    private static Set<String> reachable(Function<String, List<Link>> links) {
        var reached = new LinkedHashSet<>(List.of(Archive.ROOT));
        for (var waiting = new ArrayDeque<>(reached); !waiting.isEmpty(); ) {
            for (Link link : links.apply(waiting.remove())) {
                if (reached.add(link.target())) {
                    waiting.add(link.target());
                }
            }
        }
        return reached;
    }

    private Element types() throws IOException {
        return edit(archive.spelling(Archive.CONTENT_TYPES));
    }

    private String relationshipsOf(String part) {
        return archive.spelling(FilenameUtils.getPath(part) + "_rels/" + FilenameUtils.getName(part) + ".rels");
    }

    void writeTo(OutputStream out) throws IOException {
        Set<String> orphans = reachable(archive::links);
        orphans.removeAll(reachable(this::links));
        for (String orphan : orphans) {
            names.remove(orphan);
            names.remove(relationshipsOf(orphan));
            forgetContentType(orphan);
        }
        var zip = new ZipArchiveOutputStream(out);
        zip.setLevel(COMPRESSION);
        var xml = new Xml();
        for (String part : names) {
            Element root = edited.get(part);
            if (root != null && !written.containsKey(part)) {
                // Some readers look for the list of types only under its usual spelling.
                pack(
                        zip,
                        part.equalsIgnoreCase(Archive.CONTENT_TYPES) ? Archive.CONTENT_TYPES : part,
                        text -> text.write(xml.print(root)));
            } else if (!written.containsKey(part)) {
                archive.copy(part, zip);
            }
        }
        for (Map.Entry<String, Body> part : written.entrySet()) {
            pack(zip, part.getKey(), part.getValue());
        }
        zip.finish();
    }

    private static void pack(ZipArchiveOutputStream zip, String part, Body body) throws IOException {
        zip.putArchiveEntry(new ZipArchiveEntry(part));
        var text = new BufferedWriter(new OutputStreamWriter(zip, StandardCharsets.UTF_8), 1 << 16);
        text.write(Xml.DECLARATION);
        body.writeTo(text);
        text.flush();
        zip.closeArchiveEntry();
    }

    /** The XML of a part, after its declaration. */
    interface Body {
        void writeTo(Writer out) throws IOException;
    }
}
