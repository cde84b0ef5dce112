package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.ChartData;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.formula.Target;
import dev.ripple.demo.sheet.model.Sheet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/**
 * Saves the charts that the user has made as line charts that any spreadsheet shows, and knows them again by their names.
 * One that was in the file stays as it is there, with whatever another program has changed in it.
 */
final class UserCharts {
    private static final String NAME = "Ripple chart";
    private static final String DRAWING_ML = "http://schemas.openxmlformats.org/drawingml/2006/";
    private static final String CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.";
    /** The columns and rows that a new chart covers. */
    private static final int WIDTH = 8;

    private static final int HEIGHT = 16;

    private final ArchivePatch patch;
    private final Charts charts;

    UserCharts(ArchivePatch patch, Charts charts) {
        this.patch = patch;
        this.charts = charts;
    }

    /** Returns the charts on a sheet that were made here, and whose cells are all still on that sheet. */
    static List<ChartData> read(Archive archive, String sheetPart, String sheetName) throws IOException {
        var found = new ArrayList<ChartData>();
        for (Archive.Link drawing : archive.link(sheetPart, "drawing").stream().toList()) {
            List<String> ids = archive.read(drawing.target()).stream()
                    .flatMap(UserCharts::frames)
                    .map(UserCharts::chartId)
                    .toList();
            for (String id : ids) {
                for (Archive.Link chart : archive.links(drawing.target())) {
                    if (chart.id().equals(id)) {
                        archive.read(chart.target())
                                .flatMap(tree -> cells(tree, sheetName))
                                .ifPresent(range -> found.add(new ChartData(range, chart.target())));
                    }
                }
            }
        }
        return found;
    }

    private static Stream<Element> frames(Element drawing) {
        return Elements.all(drawing, "graphicFrame").stream()
                .filter(frame -> Elements.all(frame, "cNvPr").stream()
                        .anyMatch(names -> names.getAttribute("name").startsWith(NAME)));
    }

    private static String chartId(Element frame) {
        return Elements.all(frame, "chart").stream()
                .map(Elements::linkId)
                .findFirst()
                .orElse("");
    }

    private static Optional<Range> cells(Element chart, String sheetName) {
        List<Optional<Range>> ranges = Elements.all(chart, "ser").stream()
                .flatMap(series -> Elements.all(series, "f").stream())
                .map(reference -> Target.parse(reference.getTextContent())
                        .filter(target -> Sheets.of(sheetName).equals(target.sheets()))
                        .map(Target::range))
                .toList();
        return ranges.contains(Optional.<Range>empty())
                ? Optional.empty()
                : ranges.stream().flatMap(Optional::stream).reduce(Range::span);
    }

    /** Removes those of the file's charts that the sheet no longer has, and adds its new ones. */
    void write(SheetPart part, Sheet sheet, List<ChartData> opened) throws IOException {
        List<String> kept =
                sheet.layout().charts().stream().map(ChartData::part).toList();
        for (ChartData chart : opened) {
            if (!kept.contains(chart.part())) {
                remove(part, chart);
            }
        }
        int place = 0;
        for (ChartData chart : sheet.layout().charts()) {
            if (chart.part().isEmpty()) {
                add(part, sheet, chart.range(), place);
            }
            place++;
        }
    }

    private void remove(SheetPart sheet, ChartData chart) throws IOException {
        String drawing = patch.targets(sheet.name(), "drawing").get(0);
        List<String> ids = patch.links(drawing).stream()
                .filter(link -> link.target().equals(chart.part()))
                .map(Archive.Link::id)
                .toList();
        for (Element frame : frames(patch.edit(drawing))
                .filter(each -> ids.contains(chartId(each)))
                .toList()) {
            Elements.remove(Elements.parent(frame).getLocalName().endsWith("Anchor") ? Elements.parent(frame) : frame);
        }
        patch.unlink(drawing, link -> ids.contains(link.id()));
    }

    /** The chart lies beside what the sheet holds, and below the earlier ones. */
    private void add(SheetPart part, Sheet sheet, Range cells, int place) throws IOException {
        String drawing = drawingOf(part);
        Archive.Link link = patch.add(
                drawing,
                patch.linkNamespace() + "/chart",
                number -> "xl/charts/chart" + number + ".xml",
                CONTENT_TYPE + "drawingml.chart+xml");
        Address extent = sheet.filled().extent();
        boolean endless = cells.height() == Address.ROWS || cells.width() == Address.COLUMNS;
        Range used = endless ? cells.overlap(new Range(Address.A1, extent)).orElse(Range.of(cells.first())) : cells;
        charts.renew(patch.fill(link, parse(LineChartXml.of(sheet, used))));
        Element root = patch.edit(drawing);
        int id = 1
                + Elements.all(root, "cNvPr").stream()
                        .mapToInt(names -> Elements.number(names, "id", 0))
                        .max()
                        .orElse(1);
        Address from = new Address(
                        used.first().row(),
                        Math.max(extent.column(), used.last().column()))
                .moved(place * (HEIGHT + 1), 2);
        String anchor = """
            <x:twoCellAnchor editAs="oneCell" xmlns:x="%1$sspreadsheetDrawing" xmlns:a="%1$smain" xmlns:c="%1$schart" xmlns:r="%2$s">\
            <x:from>%3$s</x:from><x:to>%4$s</x:to><x:graphicFrame macro=""><x:nvGraphicFramePr>\
            <x:cNvPr id="%5$s" name="%6$s %5$s"/><x:cNvGraphicFramePr/></x:nvGraphicFramePr>\
            <x:xfrm><a:off x="0" y="0"/><a:ext cx="0" cy="0"/></x:xfrm><a:graphic><a:graphicData uri="%1$schart">\
            <c:chart r:id="%7$s"/></a:graphicData></a:graphic></x:graphicFrame><x:clientData/></x:twoCellAnchor>""".formatted(
                        DRAWING_ML,
                        patch.linkNamespace(),
                        corner(from),
                        corner(from.moved(HEIGHT, WIDTH)),
                        id,
                        NAME,
                        link.id());
        root.appendChild(root.getOwnerDocument().importNode(parse(anchor), true));
    }

    private static String corner(Address cell) {
        return "<x:col>" + cell.column() + "</x:col><x:colOff>0</x:colOff><x:row>" + cell.row()
                + "</x:row><x:rowOff>0</x:rowOff>";
    }

    private String drawingOf(SheetPart sheet) throws IOException {
        if (patch.targets(sheet.name(), "drawing").isEmpty()) {
            Archive.Link link = patch.add(
                    sheet.name(),
                    patch.linkNamespace() + "/drawing",
                    number -> "xl/drawings/drawing" + number + ".xml",
                    CONTENT_TYPE + "drawing+xml");
            patch.fill(link, parse("<x:wsDr xmlns:x=\"" + DRAWING_ML + "spreadsheetDrawing\"/>"));
        }
        Archive.Link link = patch.links(sheet.name()).stream()
                .filter(each -> each.kind().equals("drawing"))
                .findFirst()
                .orElseThrow();
        Elements.setLinkId(SheetSettings.ensure(sheet.frame(), "drawing"), patch.linkNamespace(), link.id());
        return link.target();
    }

    /** Strict files have other names for the same namespaces. */
    private Element parse(String xml) throws IOException {
        boolean strict = patch.linkNamespace().startsWith("http://purl.oclc.org/");
        return Xml.parse(strict ? xml.replace(DRAWING_ML, "http://purl.oclc.org/ooxml/drawingml/") : xml);
    }
}
