package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.PositionMap;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.files.xlsx.Archive.Link;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import dev.ripple.demo.sheet.value.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** Writes a workbook as a patched copy of the file that it came from. */
final class WorkbookWriter {
    private static final String CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.%s+xml";

    private final Xlsx file;
    private final Workbook workbook;
    private final ArchivePatch draft;
    private final Element root;
    private final ReferenceUpdater moves = new ReferenceUpdater();

    WorkbookWriter(Xlsx file, Workbook workbook) throws IOException {
        this.file = file;
        this.workbook = workbook;
        this.draft = new ArchivePatch(file.archive);
        this.root = draft.edit(file.main);
    }

    void write(WorkbookType flavour, OutputStream out, DoubleConsumer progress) throws IOException {
        draft.setContentType(file.main, flavour.contentType);
        // The order of calculation is Excel's own cache, and it takes a stale one for damage.
        draft.unlink(
                file.main,
                link -> link.kind().equals("calcChain") || (link.kind().equals("vbaProject") && !flavour.macros));
        var tables = new Tables(draft, moves);
        noteMoves(tables);
        followAttachments();
        var catalogue = new WorkbookPart(root, workbook.book(), file.sheets);
        var plans = new ArrayList<Plan>();
        for (Sheet sheet : workbook.sheets()) {
            plans.add(plan(sheet, catalogue, tables));
        }
        UnaryOperator<String> mend = tables.finish();
        catalogue.update(moves, mend);

        Link styleLink = file.archive.link(file.main, "styles").orElse(null);
        Element styleSheet = styleLink == null ? Xlsx.blankStyles() : draft.edit(styleLink.target());
        var shared =
                new SheetWriter.Shared(file.values, file.values.texts().newTable(), new Styles(styleSheet, null), mend);
        writeSheets(plans, shared, progress);
        // These two grow while the sheets are written, so they come last.
        draft.write(part("styles"), text -> text.write(new Xml().print(styleSheet)));
        draft.write(part("sharedStrings"), text -> shared.texts().writeTo(text, root.getNamespaceURI()));
        draft.writeTo(out);
    }

    private void noteMoves(Tables tables) throws IOException {
        Map<Integer, SheetData> sheets =
                workbook.book().sheets().stream().collect(Collectors.toMap(SheetData::id, sheetData -> sheetData));
        for (int id = 0; id < file.sheets.size(); id++) {
            StoredSheet stored = file.sheets.get(id);
            SheetData sheetData = sheets.get(id);
            if (sheetData != null) {
                moves.note(stored.name(), sheetData.name(), new PositionMap(sheetData.shifts()));
            } else if (stored.frame() != null) {
                moves.note(stored.name(), null, PositionMap.STILL);
                tables.forget(stored.part());
                draft.unlink(file.main, link -> link.target().equals(stored.part()));
            }
        }
    }

    private void followAttachments() throws IOException {
        var attachments = new LinkedParts(draft, moves);
        for (StoredSheet stored : file.sheets) {
            new Charts(draft, moves, workbook).update(stored.part());
            if (moves.any()) {
                attachments.followSheet(stored.part(), moves.track(stored.name()));
            }
        }
        if (moves.any()) {
            attachments.followPivotSources(file.main);
        }
        // The properties list the names of sheets and ranges once more, for file managers.
        draft.editEach(
                Archive.ROOT,
                "extended-properties",
                properties -> Stream.of("HeadingPairs", "TitlesOfParts")
                        .forEach(name -> Elements.child(properties, name).ifPresent(Elements::remove)));
    }

    private Plan plan(Sheet sheet, WorkbookPart catalogue, Tables tables) throws IOException {
        StoredSheet stored = sheet.id() < file.sheets.size() ? file.sheets.get(sheet.id()) : add(sheet, catalogue);
        Element frame = Xml.parse(
                new ByteArrayInputStream(Objects.requireNonNull(stored.frame()).getBytes(StandardCharsets.UTF_8)));
        var track = new PositionMap(sheet.data().shifts());
        if (moves.any()) {
            new SheetFeatures(moves, track).follow(frame);
        }
        return new Plan(
                sheet, stored, frame, tables.follow(stored.part(), frame, track, cell -> Results.current(sheet, cell)));
    }

    private StoredSheet add(Sheet sheet, WorkbookPart catalogue) throws IOException {
        Link link = add("worksheet", number -> "worksheets/sheet" + number);
        catalogue.addSheet(sheet.id(), link);
        String frame = "<worksheet" + Escapes.attribute("xmlns", root.getNamespaceURI())
                + "><sheetFormatPr defaultRowHeight=\"15\" defaultColWidth=\""
                + sheet.layout().columns().usualSize() + "\"/><sheetData/></worksheet>";
        return new StoredSheet(sheet.name(), link.target(), frame, Map.of(), Map.of());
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
            draft.write(
                    plan.stored.part(),
                    out -> new SheetWriter(plan.sheet, plan.stored, plan.headings, shared)
                            .write(plan.frame, out, share -> progress.accept((start + share * weight) / total)));
            done += weight;
        }
    }

    private String part(String kind) throws IOException {
        List<String> parts = draft.targets(file.main, kind);
        return parts.isEmpty()
                ? add(kind, number -> number == 1 ? kind : kind + number).target()
                : parts.get(0);
    }

    /** Strict files name the types of their links otherwise, so the type is made after the workbook's own. */
    private Link add(String kind, IntFunction<String> name) throws IOException {
        String type =
                file.archive.link(Archive.ROOT, "officeDocument").orElseThrow().type();
        return draft.add(
                file.main, type.substring(0, type.lastIndexOf('/') + 1) + kind, name, CONTENT_TYPE.formatted(kind));
    }

    private record Plan(Sheet sheet, StoredSheet stored, Element frame, Map<Address, Value.Text> headings) {
        double weight() {
            return new Range(Address.A1, sheet.data().contents().extent()).size();
        }
    }
}
