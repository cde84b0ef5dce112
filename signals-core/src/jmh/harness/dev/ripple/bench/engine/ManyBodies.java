package dev.ripple.bench.engine;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds the nodes with several copies of a library's class in turn. An application has hundreds of lambdas or binding
 * classes, so the compiler cannot inline them into the library as it can the handful of a benchmark.
 */
public final class ManyBodies<N> implements Library<N> {
    private final List<Library<N>> copies = new ArrayList<>();
    private final Library<N> original;
    private int next;

    /** Makes {@code count} copies of the class, each by its only constructor, which is public. */
    @SuppressWarnings("unchecked") // The copies are of the same source.
    public ManyBodies(int count, Class<? extends Library<N>> type, Object... arguments) {
        try {
            for (int copy = 0; copy < count; copy++) {
                Class<?> loaded = new Copier(type).loadClass(type.getName());
                copies.add((Library<N>) loaded.getConstructors()[0].newInstance(arguments));
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot copy " + type, e);
        }
        original = copies.get(0);
    }

    /** Defines a class and its nested classes anew. */
    private static final class Copier extends ClassLoader {
        private final String copied;

        Copier(Class<?> type) {
            super(type.getClassLoader());
            copied = type.getName();
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.equals(copied) && !name.startsWith(copied + "$")) {
                return super.loadClass(name, resolve);
            }
            Class<?> known = findLoadedClass(name);
            if (known != null) {
                return known;
            }
            try (InputStream in = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
                byte[] code = in.readAllBytes();
                return defineClass(name, code, 0, code.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }

    private Library<N> next() {
        next = next + 1 == copies.size() ? 0 : next + 1;
        return copies.get(next);
    }

    @Override
    public N source(double value) {
        return original.source(value);
    }

    @Override
    public void set(N source, double value) {
        original.set(source, value);
    }

    @Override
    public double get(N node) {
        return original.get(node);
    }

    @Override
    public void batch(Runnable writes) {
        original.batch(writes);
    }

    @Override
    public N plus(N node, double amount) {
        return next().plus(node, amount);
    }

    @Override
    public N atMost(N node, double limit) {
        return next().atMost(node, limit);
    }

    @Override
    public N times(N left, N right) {
        return next().times(left, right);
    }

    @Override
    public N mean(N left, N right) {
        return next().mean(left, right);
    }

    @Override
    public N sum(List<N> nodes) {
        return next().sum(nodes);
    }

    @Override
    public N choose(N selector, N ifEven, N ifOdd) {
        return next().choose(selector, ifEven, ifOdd);
    }

    @Override
    public Runnable observe(N node, double[] seen, int slot) {
        return next().observe(node, seen, slot);
    }
}
