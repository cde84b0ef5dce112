package dev.ripple.demo.sheet.files.xlsx;

import java.util.Arrays;
import java.util.Optional;

/** The extensions of Excel's workbooks. It refuses a file whose content type is not that of its extension. */
public enum WorkbookType {
    XLSX("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml", false),
    XLSM("application/vnd.ms-excel.sheet.macroEnabled.main+xml", true),
    XLTX("application/vnd.openxmlformats-officedocument.spreadsheetml.template.main+xml", false),
    XLTM("application/vnd.ms-excel.template.macroEnabled.main+xml", true);

    final String contentType;
    final boolean macros;

    WorkbookType(String contentType, boolean macros) {
        this.contentType = contentType;
        this.macros = macros;
    }

    /** Returns the type with this extension, if there is one. */
    public static Optional<WorkbookType> of(String extension) {
        return Arrays.stream(values())
                .filter(workbookType -> workbookType.name().equalsIgnoreCase(extension))
                .findFirst();
    }
}
