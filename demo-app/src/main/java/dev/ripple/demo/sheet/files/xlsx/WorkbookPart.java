package dev.ripple.demo.sheet.files.xlsx;

import dev.ripple.demo.sheet.book.DefinedName;
import dev.ripple.demo.sheet.book.SheetData;
import dev.ripple.demo.sheet.book.WorkbookData;
import dev.ripple.demo.sheet.formula.Address;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.w3c.dom.Element;

/** Brings the workbook's own part up to date: its sheets, their order, and its names. */
final class WorkbookPart {
    private static final String[] BEFORE_NAMES = {"sheets", "functionGroups", "externalReferences"};

    private final Element root;
    private final WorkbookData book;
    private final List<StoredSheet> stored;
    private final Map<Integer, Element> entries = new HashMap<>();

    /** The ids of all sheets as they are saved, those with no cells too. */
    private final List<Integer> order = new ArrayList<>();

    WorkbookPart(Element root, WorkbookData book, List<StoredSheet> stored) {
        this.root = root;
        this.book = book;
        this.stored = stored;
        Elements.items(root, "sheets").forEach(entry -> entries.put(entries.size(), entry));
        book.sheets().forEach(sheet -> order.add(sheet.id()));
        for (int id = 0, place = 0; id < stored.size(); id++) {
            // A chart sheet stays behind the sheet that it followed.
            if (hasNoCells(id)) {
                order.add(place, id);
            }
            place = order.contains(id) ? order.indexOf(id) + 1 : place;
        }
    }

    private boolean hasNoCells(int id) {
        return id >= 0 && id < stored.size() && stored.get(id).frame() == null;
    }

    void addSheet(int id, Archive.Link link) {
        int highest = entries.values().stream()
                .mapToInt(entry -> Elements.number(entry, "sheetId", 0))
                .max()
                .orElse(0);
        Element entry = Elements.append(Elements.child(root, "sheets").orElseThrow(), "sheet");
        Elements.set(entry, "sheetId", highest + 1);
        Elements.setLinkId(entry, link.type().substring(0, link.type().lastIndexOf('/')), link.id());
        entries.put(id, entry);
    }

    void update(ReferenceUpdater moves) {
        updateSheets();
        updateNames(moves);
        // Excel then works out for itself what we could not.
        Elements.set(
                Elements.ensure(root, "calcPr", "sheets", "functionGroups", "externalReferences", "definedNames"),
                "fullCalcOnLoad",
                1);
    }

    private void updateSheets() {
        Element list = Elements.child(root, "sheets").orElseThrow();
        entries.values().forEach(Elements::remove);
        order.forEach(id -> list.appendChild(entry(id)));
        for (SheetData sheet : book.sheets()) {
            for (StoredSheet other : stored) {
                if (other.frame() == null && other.name().equalsIgnoreCase(sheet.name())) {
                    throw new IllegalArgumentException(
                            "it has a chart sheet named " + other.name() + ", so the sheet of that name needs another");
                }
            }
            Elements.set(entry(sheet.id()), "name", Escapes.encode(sheet.name()));
        }
        int firstShown =
                order.stream().filter(id -> !isHidden(entry(id))).findFirst().orElse(order.get(0));
        entry(firstShown).removeAttribute("state");
        for (Element view : Elements.items(root, "bookViews")) {
            int active = Elements.number(view, "activeTab", 0);
            Elements.set(view, "activeTab", order.indexOf(order.contains(active) ? active : firstShown));
            view.removeAttribute("firstSheet");
        }
    }

    static boolean isHidden(Element entry) {
        return Set.of("hidden", "veryHidden").contains(entry.getAttribute("state"));
    }

    private Element entry(int id) {
        return Objects.requireNonNull(entries.get(id));
    }

    private void updateNames(ReferenceUpdater moves) {
        var old = new TreeMap<String, Element>(String.CASE_INSENSITIVE_ORDER);
        Element list = Elements.ensure(root, "definedNames", BEFORE_NAMES);
        for (Element name : Elements.children(list)) {
            int scope = Elements.number(name, "localSheetId", DefinedName.GLOBAL);
            if (hasNoCells(scope)) {
                define(name, scope, moves.formula(name.getTextContent(), ReferenceUpdater.NO_SHEET));
            } else {
                old.put(scope + "!" + Escapes.decode(name.getAttribute("name")), name);
                Elements.remove(name);
            }
        }
        for (DefinedName name : book.names().all()) {
            if (name.scope() == DefinedName.GLOBAL || order.contains(name.scope())) {
                Element known = old.get(name.scope() + "!" + name.name());
                Element element =
                        known == null ? Elements.append(list, "definedName") : (Element) list.appendChild(known);
                Elements.set(element, "name", Escapes.encode(name.name()));
                String formula = Formulas.stored(name.definition().input(Address.A1), null);
                define(element, name.scope(), Escapes.encode(formula));
            }
        }
        if (Elements.children(list).isEmpty()) {
            Elements.remove(list);
        }
    }

    private void define(Element name, int scope, String formula) {
        name.setTextContent(formula);
        if (scope != DefinedName.GLOBAL) {
            Elements.set(name, "localSheetId", order.indexOf(scope));
        }
    }
}
