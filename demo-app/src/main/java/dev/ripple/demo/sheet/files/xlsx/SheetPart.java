package dev.ripple.demo.sheet.files.xlsx;

import org.w3c.dom.Element;

/** A sheet as it is being saved: the name of its part, and that part's tree without its rows. */
record SheetPart(int id, String name, Element frame) {}
