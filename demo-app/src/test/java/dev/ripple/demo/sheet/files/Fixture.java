package dev.ripple.demo.sheet.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.demo.sheet.model.Sheet;
import dev.ripple.demo.sheet.model.Workbook;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import org.apache.poi.ss.util.CellAddress;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** An xlsx file that a test builds with POI, and may then change as other programs would have written it. */
record Fixture(Path path) {
    /** The workbook starts with one sheet, named Data. */
    static Fixture build(Path folder, BiConsumer<XSSFWorkbook, XSSFSheet> fill) throws IOException {
        Path path = folder.resolve("in.xlsx");
        try (var book = new XSSFWorkbook();
                var out = Files.newOutputStream(path)) {
            fill.accept(book, book.createSheet("Data"));
            book.write(out);
        }
        return new Fixture(path);
    }

    static Fixture ofRows(Path folder, String rows) throws IOException {
        return build(folder, (book, sheet) -> {}).withRows(rows);
    }

    static XSSFCell cell(XSSFSheet sheet, String address) {
        var place = new CellAddress(address);
        var row = sheet.getRow(place.getRow()) == null ? sheet.createRow(place.getRow()) : sheet.getRow(place.getRow());
        return row.getCell(place.getColumn()) == null
                ? row.createCell(place.getColumn())
                : row.getCell(place.getColumn());
    }

    static Fixture save(Document document, Path target) {
        document.save(document.workbook(), document.firstSheet(), target, Progress.NONE);
        return new Fixture(target);
    }

    Fixture withRows(String rows) throws IOException {
        return change(
                "xl/worksheets/sheet1.xml", xml -> xml.replace("<sheetData/>", "<sheetData>" + rows + "</sheetData>"));
    }

    Fixture change(String part, UnaryOperator<String> change) throws IOException {
        String before = parts().contains(part) ? part(part) : "";
        String after = change.apply(before);
        assertThat(after).as("the change to " + part).isNotEqualTo(before);
        try (FileSystem zip = FileSystems.newFileSystem(path)) {
            Files.writeString(zip.getPath(part), after);
        }
        return this;
    }

    String part(String name) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(path)) {
            return Files.readString(zip.getPath(name));
        }
    }

    String sheet() throws IOException {
        return part("xl/worksheets/sheet1.xml");
    }

    List<String> parts() throws IOException {
        try (var zip = new java.util.zip.ZipFile(path.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    Document open() {
        return Document.open(path, CsvOptions.NONE, Progress.NONE);
    }

    /** Opens the file, edits its first sheet, and saves it beside itself. */
    Fixture edit(BiConsumer<Workbook, Sheet> edit) {
        Document document = open();
        edit.accept(document.workbook(), document.firstSheet());
        return save(document, path.resolveSibling("out.xlsx"));
    }

    /** Reads the file with POI's own model, which shares no code with ours above the list of parts. */
    XSSFWorkbook poi() throws IOException {
        return new XSSFWorkbook(new ByteArrayInputStream(Files.readAllBytes(path)));
    }

    String values() throws IOException {
        return values(open());
    }

    static String values(Document document) throws IOException {
        var out = new StringWriter();
        CsvExport.values(document.workbook(), document.firstSheet(), out, (address, content, value) -> {});
        return out.toString();
    }
}
