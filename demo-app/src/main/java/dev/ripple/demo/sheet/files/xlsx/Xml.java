package dev.ripple.demo.sheet.files.xlsx;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.poi.ooxml.util.DocumentHelper;
import org.apache.poi.util.XMLHelper;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Turns parts into trees and back. POI's parser loads no DTD and no external entity. */
final class Xml {
    static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";

    /** Real parts nest about twenty deep, and writing a tree is recursive. */
    private static final int DEEPEST = 200;

    private final Transformer printer;

    Xml() {
        try {
            printer = XMLHelper.newTransformer();
        } catch (TransformerException missing) {
            throw new IllegalStateException(missing);
        }
        printer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
    }

    String print(Element element) {
        var text = new StringWriter();
        try {
            printer.transform(new DOMSource(element), new StreamResult(text));
        } catch (TransformerException unprintable) {
            throw new IllegalStateException(unprintable);
        }
        return text.toString();
    }

    static Element parse(String text) throws IOException {
        return parse(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    static Element parse(InputStream part) throws IOException {
        return parse(part, "", (in, root) -> {});
    }

    /** Leaves the root's children named {@code bulk} empty, and has {@code reader} stream through each instead. */
    static Element parse(InputStream part, String bulk, Reader reader) throws IOException {
        try (part) {
            XMLStreamReader in = XMLHelper.newXMLInputFactory().createXMLStreamReader(part);
            while (!in.isStartElement()) {
                in.next();
            }
            Document document = DocumentHelper.createDocument();
            Element root = tree(in, document, bulk, reader);
            document.appendChild(root);
            return root;
        } catch (XMLStreamException malformed) {
            throw new IllegalArgumentException("a part of it is garbled", malformed);
        }
    }

    /** Reads from the start tag that {@code in} is at to its end tag. */
    static Element tree(XMLStreamReader in, Document document) throws XMLStreamException {
        return tree(in, document, "", (unused, root) -> {});
    }

    private static Element tree(XMLStreamReader in, Document document, String bulk, Reader reader)
            throws XMLStreamException {
        Element root = startTag(in, document);
        Node open = root;
        for (int depth = 1; depth > 0; ) {
            in.next();
            if (in.isStartElement() && depth == 1 && in.getLocalName().equals(bulk)) {
                if (Elements.child(root, bulk).isEmpty()) {
                    root.appendChild(startTag(in, document));
                }
                reader.read(in, root);
            } else if (in.isStartElement()) {
                open = open.appendChild(startTag(in, document));
                if (++depth > DEEPEST) {
                    throw new FileLimitException("its XML is nested more than", DEEPEST, "deep");
                }
            } else if (in.isEndElement()) {
                open = open.getParentNode();
                depth--;
            } else if (in.isCharacters() || in.getEventType() == XMLStreamConstants.CDATA) {
                open.appendChild(document.createTextNode(in.getText()));
            }
        }
        return root;
    }

    private static Element startTag(XMLStreamReader in, Document document) {
        Element element = document.createElementNS(in.getNamespaceURI(), qualified(in.getName()));
        for (int at = 0; at < in.getNamespaceCount(); at++) {
            String prefix = in.getNamespacePrefix(at);
            element.setAttributeNS(
                    XMLConstants.XMLNS_ATTRIBUTE_NS_URI,
                    prefix == null ? "xmlns" : "xmlns:" + prefix,
                    Objects.requireNonNullElse(in.getNamespaceURI(at), ""));
        }
        for (int at = 0; at < in.getAttributeCount(); at++) {
            element.setAttributeNS(
                    in.getAttributeNamespace(at), qualified(in.getAttributeName(at)), in.getAttributeValue(at));
        }
        return element;
    }

    private static String qualified(QName name) {
        return name.getPrefix().isEmpty() ? name.getLocalPart() : name.getPrefix() + ":" + name.getLocalPart();
    }

    /** Moves to the next child of the open element, and returns false at that element's end. */
    static boolean nextChild(XMLStreamReader in) throws XMLStreamException {
        do {
            in.next();
        } while (!in.isStartElement() && !in.isEndElement());
        return in.isStartElement();
    }

    /** Moves from a start tag to its end tag. */
    static void skip(XMLStreamReader in) throws XMLStreamException {
        for (int depth = 1; depth > 0; ) {
            depth += nextChild(in) ? 1 : -1;
        }
    }

    static boolean isTrue(@Nullable String flag) {
        return "1".equals(flag) || "true".equals(flag);
    }

    /** Streams from a start tag to its end tag. The root holds what came before. */
    interface Reader {
        void read(XMLStreamReader in, Element root) throws XMLStreamException;
    }
}
