package dev.ripple.demo.sheet.value;

/** What a part of a formula gives: a {@link Value}, or many values, as a range or an array does. */
public interface Operand {}
