package dev.ripple.demo.sheet.files.xlsx;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.w3c.dom.Element;

/** The entry of a workbook's metadata by which Excel tells a formula that spills from an array formula in braces. */
final class SpillMetadata {
    private static final String TYPE = "XLDAPR";
    private static final String NAMESPACE = "http://schemas.microsoft.com/office/spreadsheetml/2017/dynamicarray";
    private static final String EXTENSION = "{bdbb8cdc-fa1e-496e-a857-3c3f30c029c3}";
    private static final List<String> FLAGS = List.of(
            "copy",
            "pasteAll",
            "pasteValues",
            "merge",
            "splitFirst",
            "rowColShift",
            "clearFormats",
            "clearComments",
            "assign",
            "coerce",
            "cellMeta");

    private SpillMetadata() {}

    /** Returns what a cell's {@code cm} says for that entry, which is added to the metadata if need be. */
    static int index(Element metadata) {
        Element types = Elements.ensure(metadata, "metadataTypes");
        int type =
                indexOf(types, "metadataType", each -> each.getAttribute("name").equals(TYPE), added -> {
                    Elements.set(added, "name", TYPE);
                    Elements.set(added, "minSupportedVersion", 120_000);
                    FLAGS.forEach(flag -> Elements.set(added, flag, 1));
                });
        Element cells = Elements.ensure(
                metadata, "cellMetadata", "metadataTypes", "metadataStrings", "mdxMetadata", "futureMetadata");
        Element blocks = Elements.children(metadata).stream()
                .filter(each -> each.getAttribute("name").equals(TYPE))
                .findFirst()
                .orElseGet(() -> (Element) metadata.insertBefore(Elements.append(metadata, "futureMetadata"), cells));
        Elements.set(blocks, "name", TYPE);
        int block = indexOf(blocks, "bk", SpillMetadata::spills, added -> {
            Element extension = Elements.append(Elements.append(added, "extLst"), "ext");
            Elements.set(extension, "uri", EXTENSION);
            Element properties = added.getOwnerDocument().createElementNS(NAMESPACE, "xda:dynamicArrayProperties");
            Elements.set(properties, "fDynamic", 1);
            Elements.set(properties, "fCollapsed", 0);
            extension.appendChild(properties);
        });
        // Types and cells' entries count from 1, and blocks from 0.
        Predicate<Element> pointsThere = each -> Elements.child(each, "rc")
                .filter(record ->
                        Elements.number(record, "t", 0) == type + 1 && Elements.number(record, "v", -1) == block)
                .isPresent();
        return 1
                + indexOf(cells, "bk", pointsThere, added -> {
                    Element record = Elements.append(added, "rc");
                    Elements.set(record, "t", type + 1);
                    Elements.set(record, "v", block);
                });
    }

    private static boolean spills(Element block) {
        return Elements.all(block, "dynamicArrayProperties").stream()
                .anyMatch(properties -> Xml.isTrue(properties.getAttribute("fDynamic"))
                        && !Xml.isTrue(properties.getAttribute("fCollapsed")));
    }

    /** Returns the place of the first wanted member of a list. If there is none, one is added and filled. */
    private static int indexOf(Element list, String name, Predicate<Element> wanted, Consumer<Element> fill) {
        List<Element> members = Elements.children(list);
        return IntStream.range(0, members.size())
                .filter(index -> wanted.test(members.get(index)))
                .findFirst()
                .orElseGet(() -> {
                    fill.accept(Elements.append(list, name));
                    Elements.set(list, "count", members.size() + 1);
                    return members.size();
                });
    }
}
