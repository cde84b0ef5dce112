package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.PositionMap;
import dev.ripple.demo.sheet.files.xlsx.Archive.Link;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.demo.sheet.value.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.w3c.dom.Element;

/** Writes a workbook as a patched copy of the file that it came from. */
final class WorkbookWriter {
    private static final String CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.%s+xml";

    private final Xlsx file;
    private final Workbook workbook;
    private final ArchivePatch patch;
    private final Element root;
    private final ReferenceUpdater moves;
    /** By id, with the removed sheets, as cells may have been moved off them. */
    private final Map<Integer, SheetPart> parts = new TreeMap<>();

    WorkbookWriter(Xlsx file, Workbook workbook) throws IOException {
        this.file = file;
        this.workbook = workbook;
        this.patch = new ArchivePatch(file.archive);
        this.root = patch.edit(file.main);
        this.moves = new ReferenceUpdater(file.sheets, workbook.book());
    }

    void write(WorkbookType workbookType, OutputStream out, DoubleConsumer progress) throws IOException {
        patch.setContentType(file.main, workbookType.contentType);
        // The order of calculation is Excel's own cache, and it takes a stale one for damage.
        patch.unlink(
                file.main,
                link -> link.kind().equals("calcChain") || (link.kind().equals("vbaProject") && !workbookType.macros));
        var tables = new Tables(patch, moves, workbook.book());
        readFrames(tables);
        var workbookPart = new WorkbookPart(root, workbook.book(), file.sheets);
        var stored = new LinkedHashMap<Sheet, StoredSheet>();
        for (Sheet sheet : workbook.sheets()) {
            stored.put(sheet, sheet.id() < file.sheets.size() ? file.sheets.get(sheet.id()) : add(sheet, workbookPart));
        }
        var charts = new Charts(patch, moves, workbook);
        followAttachments(charts);
        var plans = new ArrayList<Plan>();
        for (Map.Entry<Sheet, StoredSheet> sheet : stored.entrySet()) {
            plans.add(plan(sheet.getKey(), sheet.getValue(), charts, tables));
        }
        tables.finish();
        workbookPart.update(moves);

        Link styleLink = file.archive.link(file.main, "styles").orElse(null);
        Element styleSheet = styleLink == null ? Xlsx.blankStyles() : patch.edit(styleLink.target());
        var shared = new SheetWriter.Shared(
                file.values,
                file.values.texts().newTable(),
                new Styles(styleSheet, null),
                workbook.book(),
                spillMetadata());
        writeSheets(plans, shared, progress);
        // These two grow while the sheets are written, so they come last.
        patch.write(part("styles"), text -> text.write(new Xml().print(styleSheet)));
        patch.write(part("sharedStrings"), text -> shared.texts().writeTo(text, root.getNamespaceURI()));
        patch.writeTo(out);
    }

    private void readFrames(Tables tables) throws IOException {
        for (int id = 0; id < file.sheets.size(); id++) {
            StoredSheet stored = file.sheets.get(id);
            String frame = stored.frame();
            if (frame != null) {
                parts.put(id, new SheetPart(id, stored.part(), Xml.parse(frame)));
                if (moves.name(id) == null) {
                    tables.forget(stored.part(), id);
                    patch.unlink(file.main, link -> link.target().equals(stored.part()));
                }
            }
        }
    }

    private void followAttachments(Charts charts) throws IOException {
        for (StoredSheet stored : file.sheets) {
            charts.update(stored.part());
        }
        if (moves.any()) {
            var linked = new LinkedParts(patch, moves);
            for (SheetPart sheet : parts.values()) {
                SheetFeatures.follow(sheet, moves);
                linked.followSheet(sheet);
            }
            linked.followPivotSources(file.main);
            new CellRules(patch, moves, parts).follow();
            new Comments(patch, moves.cells, parts).follow();
        }
        // The properties list the names of sheets and ranges once more, for file managers.
        patch.editEach(
                Archive.ROOT,
                "extended-properties",
                properties -> Stream.of("HeadingPairs", "TitlesOfParts")
                        .forEach(name -> Elements.child(properties, name).ifPresent(Elements::remove)));
    }

    private Plan plan(Sheet sheet, StoredSheet stored, Charts charts, Tables tables) throws IOException {
        SheetPart part = Objects.requireNonNull(parts.get(sheet.id()));
        new UserCharts(patch, charts).write(part, sheet, stored.charts());
        return new Plan(sheet, stored, part.frame(), tables.follow(stored.part(), part.frame(), sheet.id()));
    }

    private StoredSheet add(Sheet sheet, WorkbookPart workbookPart) throws IOException {
        Link link = add("worksheet", number -> "worksheets/sheet" + number);
        workbookPart.addSheet(sheet.id(), link);
        String frame = "<worksheet" + Escapes.attribute("xmlns", root.getNamespaceURI())
                + "><sheetFormatPr defaultRowHeight=\"15\" defaultColWidth=\""
                + sheet.layout().columns().usualSize() + "\"/><sheetData/></worksheet>";
        parts.put(sheet.id(), new SheetPart(sheet.id(), link.target(), Xml.parse(frame)));
        return new StoredSheet(sheet.name(), link.target(), frame, Map.of(), List.of());
    }

    private void writeSheets(List<Plan> plans, SheetWriter.Shared shared, DoubleConsumer progress) {
        double total = plans.stream().mapToDouble(Plan::weight).sum();
        double done = 0;
        for (Plan plan : plans) {
            double start = done;
            double weight = plan.weight();
            SheetSettings.write(plan.frame, plan.sheet.layout());
            Columns.write(
                    plan.frame,
                    plan.sheet.layout().columns(),
                    new PositionMap(plan.sheet.data().shifts()),
                    shared.styles());
            patch.write(
                    plan.stored.part(),
                    out -> new SheetWriter(plan.sheet, plan.stored, plan.headings, shared)
                            .write(plan.frame, out, share -> progress.accept((start + share * weight) / total)));
            done += weight;
        }
    }

    /** Returns the index of the metadata that marks a formula as one that spills, if any formula needs it. */
    private int spillMetadata() throws IOException {
        return workbook.sheets().stream().anyMatch(sheet -> FormulaWriter.needsMetadata(sheet, workbook.book()))
                ? SpillMetadata.index(metadata())
                : 0;
    }

    private Element metadata() throws IOException {
        List<String> known = patch.targets(file.main, "sheetMetadata");
        return known.isEmpty()
                ? patch.fill(
                        add("sheetMetadata", number -> number == 1 ? "metadata" : "metadata" + number),
                        Xml.parse("<metadata" + Escapes.attribute("xmlns", root.getNamespaceURI()) + "/>"))
                : patch.edit(known.get(0));
    }

    private String part(String kind) throws IOException {
        List<String> known = patch.targets(file.main, kind);
        return known.isEmpty()
                ? add(kind, number -> number == 1 ? kind : kind + number).target()
                : known.get(0);
    }

    private Link add(String kind, IntFunction<String> name) throws IOException {
        return patch.add(
                file.main,
                patch.linkNamespace() + "/" + kind,
                number -> FilenameUtils.getPath(file.main) + name.apply(number) + ".xml",
                CONTENT_TYPE.formatted(kind));
    }

    private record Plan(Sheet sheet, StoredSheet stored, Element frame, Map<Address, Value.Text> headings) {
        double weight() {
            return new Range(Address.A1, sheet.data().contents().extent()).size();
        }
    }
}
