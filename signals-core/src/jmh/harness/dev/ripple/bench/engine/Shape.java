package dev.ripple.bench.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** One graph and the change that is timed on it. src/jmh/node/alien.mjs builds the same graphs. */
public final class Shape<N> {
    /** The names of the shapes that the engine is tuned to. Tree and tangle are kept out, as a check. */
    private static final List<String> NAMES = List.of(
            "form",
            "chain",
            "fan-out",
            "diamond",
            "cut-off",
            "branches",
            "mesh",
            "batch",
            "sparse",
            "unobserved",
            "create");

    private final Library<N> library;
    private final int scale;
    /** JavaFX holds bindings weakly, so this holds them. */
    private final List<Runnable> observers = new ArrayList<>();

    private final double[] seen;
    private final Runnable change;
    private int step;

    /** Builds a shape, with {@code scale} times the usual number of nodes. */
    public Shape(Library<N> library, String name, int scale) {
        this.library = library;
        this.scale = scale;
        seen = new double[(name.equals("sparse") ? 25_000 : 100) * scale];
        change = switch (name) {
            case "form" -> form();
            case "chain" -> chain(false, 100);
            case "fan-out" -> fanOut();
            case "diamond" -> diamond();
            case "cut-off" -> chain(true, 20);
            case "branches" -> branches();
            case "mesh" -> mesh();
            case "batch" -> batch();
            case "sparse" -> sparse();
            case "unobserved" -> unobserved();
            case "create" -> create();
            case "tree" -> tree();
            case "tangle" -> tangle();
            default -> throw new IllegalArgumentException("No shape is named " + name);
        };
    }

    /** Builds a shape after running all in turn, so that the compiler has seen each at the library's call sites. */
    public static Shape<?> warmedUp(Library<?> library, String name, int scale) {
        List<Shape<?>> shapes = NAMES.stream()
                .<Shape<?>>map(each -> new Shape<>(library, each, 1))
                .toList();
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);
        while (System.nanoTime() < end) {
            shapes.forEach(Shape::change);
        }
        var shape = new Shape<>(library, name, scale);
        System.gc(); // A model in a running application is in the old generation, where writing a reference costs more.
        return shape;
    }

    /** Tells which branch a selector picks. */
    public static boolean isEven(double value) {
        return ((long) value & 1) == 0;
    }

    /** Makes the next change. */
    public void change() {
        step = (step + 1) % 1_000_003;
        change.run();
    }

    /** Makes some changes, and adds up all that the observers hold after each. */
    public double checksum() {
        double sum = 0;
        for (int i = 0; i < 20; i++) {
            change();
            for (double value : seen) {
                sum += value;
            }
        }
        return sum;
    }

    private void observe(N node) {
        observers.add(library.observe(node, seen, observers.size()));
    }

    private List<N> many(int count, IntFunction<N> node) {
        return IntStream.range(0, count).mapToObj(node).toList();
    }

    private Runnable setting(N source) {
        return () -> library.set(source, step);
    }

    /** Writes another source each time, far from the last. */
    private Runnable settingOneOf(List<N> sources) {
        return () -> library.set(sources.get((int) (step * 7919L % sources.size())), step);
    }

    private Runnable form() {
        N price = library.source(0);
        observe(library.times(price, library.source(3)));
        return setting(price);
    }

    private Runnable chain(boolean cutOff, int length) {
        N source = library.source(0);
        N end = cutOff ? library.atMost(source, 0) : source;
        for (int i = 0; i < length * scale; i++) {
            end = library.plus(end, 1);
        }
        observe(end);
        return setting(source);
    }

    private Runnable fanOut() {
        N source = library.source(0);
        many(100 * scale, i -> library.plus(source, i)).forEach(this::observe);
        return setting(source);
    }

    private Runnable diamond() {
        N source = library.source(0);
        observe(library.sum(many(10 * scale, i -> library.plus(source, i))));
        return setting(source);
    }

    private Runnable branches() {
        N selector = library.source(0);
        N base = library.source(1);
        many(20 * scale, i -> library.choose(selector, library.plus(base, i), library.plus(base, -1 - i)))
                .forEach(this::observe);
        return setting(selector);
    }

    private Runnable mesh() {
        int width = 10 * scale;
        List<N> sources = many(width, library::source);
        List<N> layer = sources;
        for (int depth = 0; depth < 8; depth++) {
            List<N> above = layer;
            layer = many(width, i -> library.mean(above.get(i), above.get((i + 3) % width)));
        }
        layer.forEach(this::observe);
        return settingOneOf(sources);
    }

    private Runnable batch() {
        List<N> sources = many(20 * scale, library::source);
        observe(library.sum(many(sources.size(), i -> library.plus(sources.get(i), i))));
        Runnable writes = () -> {
            for (int i = 0; i < sources.size(); i++) {
                library.set(sources.get(i), step + i);
            }
        };
        return () -> library.batch(writes);
    }

    private Runnable sparse() {
        return settingOneOf(many(25_000 * scale, i -> {
            N source = library.source(-i);
            observe(library.plus(library.plus(source, 1), 1));
            return source;
        }));
    }

    private Runnable unobserved() {
        List<N> sources = many(256 * scale, library::source);
        List<N> level = sources;
        while (level.size() > 1) {
            List<N> below = level;
            level = many(
                    (below.size() + 3) / 4, i -> library.sum(below.subList(4 * i, Math.min(4 * i + 4, below.size()))));
        }
        N total = level.get(0);
        Runnable write = settingOneOf(sources);
        return () -> {
            write.run();
            seen[0] = library.get(total);
        };
    }

    /** Each node has three readers, and the last third of them an effect. */
    private Runnable tree() {
        var nodes = new ArrayList<>(List.of(library.source(0)));
        for (int i = 0; i < 120 * scale; i++) {
            nodes.add(library.plus(nodes.get(i / 3), i));
        }
        nodes.subList(40 * scale, nodes.size()).forEach(this::observe);
        return setting(nodes.get(0));
    }

    /** Each node reads one or two of those before it, picked at random. */
    private Runnable tangle() {
        var random = new Random(1);
        List<N> sources = many(10, library::source);
        var nodes = new ArrayList<>(sources);
        for (int i = 0; i < 200 * scale; i++) {
            N first = nodes.get(random.nextInt(nodes.size()));
            N second = nodes.get(random.nextInt(nodes.size()));
            nodes.add(random.nextBoolean() ? library.plus(first, i) : library.mean(first, second));
        }
        nodes.subList(nodes.size() - 50 * scale, nodes.size()).forEach(this::observe);
        return settingOneOf(sources);
    }

    private Runnable create() {
        N source = library.source(1);
        var closers = new Runnable[10 * scale];
        return () -> {
            for (int i = 0; i < closers.length; i++) {
                closers[i] = library.observe(library.plus(source, step + i), seen, i);
            }
            for (Runnable closer : closers) {
                closer.run();
            }
        };
    }
}
