package dev.ripple.demo.sheet.functions;

import dev.ripple.demo.sheet.value.Operand;
import java.util.List;

/** Several areas that count as one argument: references in brackets, or the same cells on a run of sheets. */
public record Union(List<Area> areas) implements Operand {}
