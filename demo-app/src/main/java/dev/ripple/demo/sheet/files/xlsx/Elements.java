package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.value.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** Finds and changes elements by their local names, which strict and transitional files have in common. */
final class Elements {
    private Elements() {}

    static List<Element> children(Element parent) {
        var children = new ArrayList<Element>();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element element) {
                children.add(element);
            }
        }
        return children;
    }

    static Optional<Element> child(Element parent, String name) {
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element element && name.equals(element.getLocalName())) {
                return Optional.of(element);
            }
        }
        return Optional.empty();
    }

    /** Returns the members of a list such as {@code cols}, which may be absent. */
    static List<Element> items(Element parent, String list) {
        return child(parent, list).map(Elements::children).orElse(List.of());
    }

    /** Returns all elements of a name below the root, in a list that stays as it is when they are removed. */
    static List<Element> all(Element root, String name) {
        NodeList nodes = root.getElementsByTagNameNS("*", name);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(at -> (Element) nodes.item(at))
                .toList();
    }

    static Element parent(Element element) {
        return (Element) element.getParentNode();
    }

    /** Adds a last child in its parent's namespace. */
    static Element append(Element parent, String name) {
        String prefix = parent.getPrefix() == null ? "" : parent.getPrefix() + ":";
        return (Element)
                parent.appendChild(parent.getOwnerDocument().createElementNS(parent.getNamespaceURI(), prefix + name));
    }

    /** Returns a child, which is made if need be, right after the last of those that the schema puts before it. */
    static Element ensure(Element parent, String name, String... earlier) {
        return child(parent, name).orElseGet(() -> {
            Node next = parent.getFirstChild();
            for (Element sibling : children(parent)) {
                if (List.of(earlier).contains(sibling.getLocalName())) {
                    next = sibling.getNextSibling();
                }
            }
            Element made = append(parent, name);
            return next == null ? made : (Element) parent.insertBefore(made, next);
        });
    }

    static void remove(Element element) {
        element.getParentNode().removeChild(element);
    }

    /** Removes a member of a list, and the list with its last member, as Excel takes an empty list for damage. */
    static void removeItem(Element item) {
        Element list = parent(item);
        remove(item);
        if (list.hasAttribute("count")) {
            set(list, "count", Math.max(0, number(list, "count", 1) - 1));
        }
        for (Node node = list.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element) {
                return;
            }
        }
        if (list.getParentNode() instanceof Element owner) {
            if (Set.of("ext", "extLst").contains(owner.getLocalName())) {
                removeItem(list);
            } else {
                remove(list);
            }
        }
    }

    static int number(Element element, String attribute, int absent) {
        String text = element.getAttribute(attribute).strip();
        return text.isEmpty() ? absent : Integer.parseInt(text);
    }

    /** Returns a number that only the looks depend on. One that is garbled counts as absent. */
    static double decimal(Element element, String attribute, double absent) {
        return Numbers.parse(element.getAttribute(attribute)).orElse(absent);
    }

    static void set(Element element, String attribute, Object value) {
        element.setAttributeNS(null, attribute, value.toString());
    }

    /** Returns the {@code r:id} by which an element points to another part. */
    static String linkId(Element element) {
        NamedNodeMap attributes = element.getAttributes();
        return IntStream.range(0, attributes.getLength())
                .mapToObj(attributes::item)
                .filter(attribute -> "id".equals(attribute.getLocalName()) && attribute.getNamespaceURI() != null)
                .map(Node::getNodeValue)
                .findFirst()
                .orElse("");
    }

    static void setLinkId(Element element, String namespace, String id) {
        element.setAttributeNS(namespace, "r:id", id);
    }
}
