package dev.ripple.signals.random;

import java.util.Random;
import java.util.function.IntUnaryOperator;

/** A formula over numbered cells. Values are few, so that equal results are common. */
sealed interface Expr {
    int VALUES = 3;

    int evaluate(IntUnaryOperator cells);

    /** Returns a formula that reads only cells below {@code limit}. */
    static Expr random(Random random, int limit, int depth) {
        if (limit == 0) {
            return new Literal(random.nextInt(VALUES));
        }
        return switch (depth == 0 ? 0 : random.nextInt(12)) {
            case 0, 1, 2, 3 -> new Read(random.nextInt(limit));
            case 4, 5, 6 -> new Sum(random(random, limit, depth - 1), random(random, limit, depth - 1));
            case 7, 8 ->
                new Branch(
                        random(random, limit, 0), random(random, limit, depth - 1), random(random, limit, depth - 1));
            case 9 -> new FailOnZero(random(random, limit, depth - 1));
            case 10 -> new Recover(random(random, limit, depth - 1), random(random, limit, depth - 1));
            default -> new Literal(random.nextInt(VALUES));
        };
    }

    record Literal(int value) implements Expr {
        @Override
        public int evaluate(IntUnaryOperator cells) {
            return value;
        }
    }

    record Read(int cell) implements Expr {
        @Override
        public int evaluate(IntUnaryOperator cells) {
            return cells.applyAsInt(cell);
        }
    }

    record Sum(Expr left, Expr right) implements Expr {
        @Override
        public int evaluate(IntUnaryOperator cells) {
            return (left.evaluate(cells) + right.evaluate(cells)) % VALUES;
        }
    }

    record Branch(Expr condition, Expr ifZero, Expr otherwise) implements Expr {
        @Override
        public int evaluate(IntUnaryOperator cells) {
            return (condition.evaluate(cells) == 0 ? ifZero : otherwise).evaluate(cells);
        }
    }

    record FailOnZero(Expr divisor) implements Expr {
        @Override
        public int evaluate(IntUnaryOperator cells) {
            int value = divisor.evaluate(cells);
            if (value == 0) {
                throw new ArithmeticException();
            }
            return value;
        }
    }

    record Recover(Expr attempt, Expr fallback) implements Expr {
        @Override
        public int evaluate(IntUnaryOperator cells) {
            try {
                return attempt.evaluate(cells);
            } catch (RuntimeException e) {
                return fallback.evaluate(cells);
            }
        }
    }
}
