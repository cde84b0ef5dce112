package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.DefinedName;
import dev.ripple.demo.sheet.book.WorkbookBuilder;
import dev.ripple.demo.sheet.files.xlsx.Archive.Link;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.apache.commons.io.input.ProxyInputStream;
import org.w3c.dom.Element;

/** Reads one file into a book. It throws an {@link IllegalArgumentException} that says what is damaged. */
final class WorkbookReader {
    private static final Set<String> WITHOUT_CELLS = Set.of("chartsheet", "dialogsheet");

    private final Archive archive;
    private final DoubleConsumer progress;
    private final Set<String> unread;
    private final double size;
    private long bytesRead;

    WorkbookReader(Archive archive, DoubleConsumer progress) {
        this.archive = archive;
        this.progress = progress;
        this.unread = new HashSet<>(archive.names());
        this.size = unread.stream().mapToDouble(archive::size).sum();
    }

    Xlsx.Opened read() throws IOException {
        String main = archive.link(Archive.ROOT, "officeDocument")
                .orElseThrow(() -> new IllegalArgumentException("its workbook is missing"))
                .target();
        if (main.endsWith(".bin")) {
            throw new IOException("it is a binary workbook (.xlsb). Save it as .xlsx first");
        }
        Element root = Xml.parse(open(main));
        if (Elements.child(root, "sheets").isEmpty()) {
            throw new IOException("it is a document, but no workbook");
        }
        boolean from1904 = Elements.child(root, "workbookPr")
                .filter(settings -> Xml.isTrue(settings.getAttribute("date1904")))
                .isPresent();
        var values = new Values(from1904);
        Link texts = archive.link(main, "sharedStrings").orElse(null);
        if (texts != null) {
            values.texts().readShared(open(texts.target()));
        }
        Link styleSheet = archive.link(main, "styles").orElse(null);
        var styles = new Styles(
                styleSheet == null ? Xlsx.blankStyles() : Xml.parse(open(styleSheet.target())),
                archive.readEach(main, "theme").stream().findFirst().orElse(null));
        var book = new WorkbookBuilder();
        var sheets = new ArrayList<StoredSheet>();
        for (Element entry : Elements.items(root, "sheets")) {
            String name = Escapes.decode(entry.getAttribute("name"));
            Link link = archive.links(main).stream()
                    .filter(each -> each.id().equals(Elements.linkId(entry)))
                    .findFirst()
                    .orElse(null);
            // The modules of very old macros are listed as sheets, with no part.
            if (link == null && !Elements.linkId(entry).isEmpty()) {
                throw new IllegalArgumentException("its sheet " + name + " is missing");
            }
            sheets.add(
                    link == null || WITHOUT_CELLS.contains(link.kind())
                            ? new StoredSheet(name, link == null ? "?" : link.target(), null, Map.of(), List.of())
                            : new SheetReader(book.addSheet(sheets.size(), name), values, styles)
                                    .read(
                                            name,
                                            link.target(),
                                            open(link.target()),
                                            WorkbookPart.isHidden(entry),
                                            archive.readEach(link.target(), "table"),
                                            UserCharts.read(archive, link.target(), name)));
        }
        readNames(root, sheets, book);
        for (int id = 0; id < sheets.size(); id++) {
            if (sheets.get(id).frame() != null) {
                for (Element table : archive.readEach(sheets.get(id).part(), "table")) {
                    Tables.read(table, id).ifPresent(book::addTable);
                }
            }
        }
        if (Elements.child(root, "calcPr")
                .filter(settings -> Set.of("0", "false").contains(settings.getAttribute("fullPrecision")))
                .isPresent()) {
            book.roundAsDisplayed();
        }
        return new Xlsx.Opened(book.build(from1904, sheets.size()), new Xlsx(archive, main, sheets, values));
    }

    private static void readNames(Element root, List<StoredSheet> sheets, WorkbookBuilder book) {
        for (Element name : Elements.items(root, "definedNames")) {
            int scope = Elements.number(name, "localSheetId", DefinedName.GLOBAL);
            if (scope == DefinedName.GLOBAL
                    || (scope >= 0 && scope < sheets.size() && sheets.get(scope).frame() != null)) {
                book.define(Escapes.decode(name.getAttribute("name")), scope, Formulas.typed(name.getTextContent()));
            }
        }
    }

    private InputStream open(String part) throws IOException {
        if (!unread.remove(part)) {
            throw new IllegalArgumentException("it uses its part " + part + " twice");
        }
        return new ProxyInputStream(archive.open(part)) {
            @Override
            protected void afterRead(int count) {
                bytesRead += Math.max(0, count);
                progress.accept(bytesRead / size);
            }
        };
    }
}
