package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.ChartLayout;
import dev.ripple.demo.sheet.formula.Address;
import dev.ripple.demo.sheet.formula.Range;
import dev.ripple.demo.sheet.formula.Sheets;
import dev.ripple.demo.sheet.model.Sheet;
import java.util.List;

/** Writes the part for a line chart of a range. Its copies of the values are left empty. */
final class LineChartXml {
    private static final List<String> COLOURS = List.of("2F7FE8", "E5534B", "9A6BE6", "2B9E4F", "D1549B", "C27D0E");

    private LineChartXml() {}

    static String of(Sheet sheet, Range cells) {
        ChartLayout layout = ChartLayout.of(cells, sheet::value, sheet::format);
        List<ChartLayout.Line> lines = layout.lines().stream()
                .filter(line -> sheet.values(line.values())
                        .filter(table -> table.summary().numbers() == 0
                                && table.summary().filled() > 0)
                        .isEmpty())
                .toList();
        var series = new StringBuilder();
        int number = 0;
        for (ChartLayout.Line line : lines.isEmpty() ? layout.lines() : lines) {
            series.append(series(sheet, layout, line, number++));
        }
        Range categories = layout.categories();
        String format = categories != null && layout.dated()
                ? sheet.format(categories.first()).code()
                : "General";
        return """
            <chartSpace xmlns="http://schemas.openxmlformats.org/drawingml/2006/chart" \
            xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"><roundedCorners val="0"/>\
            <chart><autoTitleDeleted val="1"/><plotArea><layout/><lineChart><grouping val="standard"/><varyColors val="0"/>%1$s\
            <marker val="1"/><axId val="1"/><axId val="2"/></lineChart>\
            <%2$s><axId val="1"/><scaling/><delete val="0"/><axPos val="b"/><numFmt%3$s sourceLinked="1"/>\
            <majorTickMark val="out"/><minorTickMark val="none"/><tickLblPos val="low"/><crossAx val="2"/><crosses val="autoZero"/></%2$s>\
            <valAx><axId val="2"/><scaling/><delete val="0"/><axPos val="l"/><majorGridlines/><numFmt formatCode="General" sourceLinked="1"/>\
            <majorTickMark val="none"/><minorTickMark val="none"/><tickLblPos val="nextTo"/><crossAx val="1"/><crosses val="autoZero"/>\
            <crossBetween val="between"/></valAx></plotArea><legend><legendPos val="b"/><overlay val="0"/></legend>\
            <plotVisOnly val="0"/><dispBlanksAs val="span"/></chart></chartSpace>""".formatted(series, layout.dated() ? "dateAx" : "catAx", Escapes.attribute("formatCode", format));
    }

    private static String series(Sheet sheet, ChartLayout layout, ChartLayout.Line line, int number) {
        Address heading = line.heading();
        Range categories = layout.categories();
        return "<ser><idx val=\"" + number + "\"/><order val=\"" + number + "\"/>"
                + (heading == null ? "" : source("tx", "str", sheet, Range.of(heading)))
                + "<spPr><a:ln w=\"22225\"><a:solidFill><a:srgbClr val=\"" + COLOURS.get(number % COLOURS.size())
                + "\"/></a:solidFill></a:ln></spPr><marker><symbol val=\"none\"/></marker>"
                + (categories == null ? "" : source("cat", layout.dated() ? "num" : "str", sheet, categories))
                + source("val", "num", sheet, line.values())
                + "<smooth val=\"0\"/></ser>";
    }

    private static String source(String role, String type, Sheet sheet, Range cells) {
        String reference =
                Sheets.of(sheet.name()).prefix() + RangeList.spell(cells).replaceAll("[A-Z]+|\\d+", "\\$$0");
        String format = type.equals("num")
                ? Escapes.element("formatCode", sheet.format(cells.first()).code())
                : "";
        return "<%1$s><%2$sRef><f>%3$s</f><%2$sCache>%4$s</%2$sCache></%2$sRef></%1$s>"
                .formatted(role, type, Escapes.markup(reference), format);
    }
}
