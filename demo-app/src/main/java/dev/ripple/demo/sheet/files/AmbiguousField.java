package dev.ripple.demo.sheet.files;

import dev.ripple.demo.sheet.formula.Address;

/** A field that could mean two things. */
record AmbiguousField(Address address, String field) {}
