package dev.ripple.bench;

import java.util.Arrays;

/** Starts the benchmark that the {@code bench} profile names, in the module that has it. */
public final class Launcher {
    private Launcher() {}

    /** Takes the module's name, the benchmark's name, and options for the benchmark's own {@code main}. */
    public static void main(String[] args) throws ReflectiveOperationException {
        Class<?> benchmark;
        try {
            benchmark = Class.forName("dev.ripple.bench." + args[1] + "Benchmark");
        } catch (ClassNotFoundException e) {
            System.out.println(args[0] + " has no benchmark named " + args[1] + ".");
            return;
        }
        benchmark.getMethod("main", String[].class).invoke(null, (Object) Arrays.copyOfRange(args, 2, args.length));
    }
}
