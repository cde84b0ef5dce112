package dev.ripple.demo.sheet.functions;

import static dev.ripple.demo.sheet.functions.Failure.require;
import static dev.ripple.demo.sheet.functions.SheetFunction.general;

import dev.ripple.demo.sheet.value.ErrorCode;
import dev.ripple.demo.sheet.value.Operand;
import dev.ripple.demo.sheet.value.Value;
import org.jspecify.annotations.Nullable;

/** Functions that find a value in a row or a column. They depend on that vector, and on the one cell that they return. */
final class Lookups {
    private static final Value NOT_FOUND = ErrorCode.NOT_AVAILABLE.because("The value that is looked up is not there.");

    private Lookups() {}

    static @Nullable SheetFunction named(String name) {
        return switch (name) {
            case "VLOOKUP" -> general(3, 4, call -> inTable(call, true));
            case "HLOOKUP" -> general(3, 4, call -> inTable(call, false));
            case "LOOKUP" -> general(2, 3, Lookups::lookup);
            case "MATCH" -> general(2, 3, Lookups::match);
            case "XLOOKUP" -> general(3, 6, Lookups::xlookup);
            case "XMATCH" -> general(2, 4, Lookups::xmatch);
            default -> null;
        };
    }

    private static Operand inTable(Call call, boolean down) {
        Value key = key(call);
        Table table = table(call.reference(1));
        int line = call.integer(2);
        boolean sorted = call.count() < 4 || call.truth(3);
        require(line >= 1, ErrorCode.VALUE, "The columns and rows of a table count from 1.");
        var finder = new Finder(call, firstLine(call, table, down));
        int at = sorted ? finder.lastUpTo(key) : finder.like(key, false);
        if (at == Finder.NONE) {
            return NOT_FOUND;
        }
        require(line <= (down ? table.width() : table.height()), ErrorCode.REF, "The table has no such column or row.");
        return down ? table.get(at, line - 1) : table.get(line - 1, at);
    }

    private static Operand lookup(Call call) {
        Value key = key(call);
        Table table = Operands.table(call.array(1));
        Table results = call.count() == 3 ? Operands.table(call.array(2)) : table;
        boolean down = table.height() >= table.width();
        int at = new Finder(call, firstLine(call, table, down)).lastUpTo(key);
        if (at == Finder.NONE) {
            return NOT_FOUND;
        }
        if (call.count() < 3) {
            return down ? table.get(at, table.width() - 1) : table.get(table.height() - 1, at);
        }
        require(Operands.isVector(results), ErrorCode.NOT_AVAILABLE, "The results must be in one row or one column.");
        int row = results.height() > 1 ? at : 0;
        if (results instanceof Area area) {
            // Excel reads on past the end of a range that is too short.
            return Operands.part(area, row, at - row, 1, 1).get(0, 0);
        }
        return at < Operands.size(results) ? results.get(row, at - row) : NOT_FOUND;
    }

    private static Operand match(Call call) {
        Value key = key(call);
        Table vector = table(call.reference(1));
        double type = call.number(2, 1);
        require(Operands.isVector(vector), ErrorCode.NOT_AVAILABLE, "MATCH searches one row or one column.");
        var finder = new Finder(call, vector);
        return position(type == 0 ? finder.like(key, false) : type > 0 ? finder.lastUpTo(key) : finder.lastDownTo(key));
    }

    private static Operand xlookup(Call call) {
        Value key = Failure.unlessError(call.value(0));
        Table vector = Operands.table(call.array(1));
        Table results = Operands.table(call.array(2));
        boolean down = vector.width() == 1 && vector.height() == results.height();
        boolean across = vector.height() == 1 && vector.width() == results.width();
        require(
                down || across,
                ErrorCode.VALUE,
                "XLOOKUP needs one row or column to search, and results of that length.");
        int at = search(call, key, vector, 4);
        if (at == Finder.NONE) {
            return call.isOmitted(3) ? NOT_FOUND : call.pass(3);
        }
        return down
                ? Operands.part(results, at, 0, 1, results.width())
                : Operands.part(results, 0, at, results.height(), 1);
    }

    private static Operand xmatch(Call call) {
        Value key = Failure.unlessError(call.value(0));
        Table vector = Operands.table(call.array(1));
        require(Operands.isVector(vector), ErrorCode.VALUE, "XMATCH searches one row or one column.");
        return position(search(call, key, vector, 2));
    }

    private static int search(Call call, Value key, Table vector, int firstOption) {
        int match = call.option(firstOption, 0);
        int direction = call.option(firstOption + 1, 1);
        require(match >= -1 && match <= 2, ErrorCode.VALUE, "The match mode is -1, 0, 1 or 2.");
        require(
                direction != 0 && direction >= -2 && direction <= 2,
                ErrorCode.VALUE,
                "The search mode is 1, -1, 2 or -2.");
        var finder = new Finder(call, vector);
        if (Math.abs(direction) == 2) {
            require(match != 2, ErrorCode.VALUE, "A binary search cannot use wildcards.");
            return key instanceof Value.Blank ? finder.exact(key, false) : finder.sorted(key, match, direction > 0);
        }
        boolean last = direction < 0;
        int at = match == 2 ? finder.like(key, last) : finder.exact(key, last);
        return at == Finder.NONE && Math.abs(match) == 1 ? finder.nearest(key, match > 0, last) : at;
    }

    private static Value key(Call call) {
        Value key = Failure.unlessError(call.value(0));
        return key instanceof Value.Blank ? key.toNumber() : key;
    }

    private static Table table(Operand operand) {
        require(!(operand instanceof Value.Text), ErrorCode.VALUE, "Text is given where a range to search is needed.");
        return Operands.table(operand);
    }

    private static Table firstLine(Call call, Table table, boolean down) {
        return call.once(table, () -> Operands.part(table, 0, 0, down ? table.height() : 1, down ? 1 : table.width()));
    }

    private static Value position(int at) {
        return at == Finder.NONE ? NOT_FOUND : Value.of(at + 1);
    }
}
