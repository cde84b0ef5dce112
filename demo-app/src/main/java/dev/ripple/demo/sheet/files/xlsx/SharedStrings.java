package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.value.Value;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.poi.ooxml.util.DocumentHelper;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/**
 * The texts of the opened file. Rich text is known again by the identity of its value, so it moves with its cell and
 * ends when the cell is typed over.
 */
final class SharedStrings {
    private final List<Value.Text> shared = new ArrayList<>();
    private final IdentityHashMap<Value.Text, String> rich = new IdentityHashMap<>();
    private final Document scratch = DocumentHelper.createDocument();
    private final Xml xml = new Xml();

    void readShared(InputStream part) throws IOException {
        Xml.parse(part, "si", (in, root) -> shared.add(read(in)));
    }

    Value.Text shared(int index) {
        if (index < 0 || index >= shared.size()) {
            throw new IllegalArgumentException("a cell's text is missing");
        }
        return shared.get(index);
    }

    /** Reads an {@code si} or {@code is} element. Its phonetic guides are no part of the text. */
    Value.Text read(XMLStreamReader in) throws XMLStreamException {
        String plain = "";
        var runs = new ArrayList<Element>(0);
        while (Xml.nextChild(in)) {
            if (in.getLocalName().equals("t")) {
                plain = Escapes.decode(in.getElementText());
            } else {
                runs.add(Xml.tree(in, scratch));
            }
        }
        if (runs.isEmpty()) {
            return new Value.Text(plain);
        }
        var whole = new StringBuilder(plain);
        var markup = new StringBuilder(plain.isEmpty() ? "" : element(plain));
        for (Element run : runs) {
            markup.append(xml.print(run));
            if (run.getLocalName().equals("r")) {
                Elements.child(run, "t").ifPresent(text -> whole.append(Escapes.decode(text.getTextContent())));
            }
        }
        var text = new Value.Text(whole.toString());
        rich.put(text, markup.toString());
        return text;
    }

    private static String element(String text) {
        return Escapes.element("t", text);
    }

    /** Starts the table of a file that is being saved. It holds only what is still used. */
    Table newTable() {
        return new Table();
    }

    final class Table {
        private final Map<String, Integer> indexes = new LinkedHashMap<>();

        int indexOf(Value.Text text) {
            String markup = rich.get(text);
            return indexes.computeIfAbsent(markup != null ? markup : element(text.text()), unused -> indexes.size());
        }

        void writeTo(Writer out, String namespace) throws IOException {
            out.write("<sst" + Escapes.attribute("xmlns", namespace) + " uniqueCount=\"" + indexes.size() + "\">");
            for (String markup : indexes.keySet()) {
                out.append("<si>").append(markup).append("</si>");
            }
            out.write("</sst>");
        }
    }
}
