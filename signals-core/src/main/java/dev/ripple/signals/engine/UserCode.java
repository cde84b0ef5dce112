package dev.ripple.signals.engine;

import java.lang.StackWalker.StackFrame;
import java.util.Map;
import java.util.stream.Stream;

/** Tells an application's classes and stack frames from those of Ripple, JavaFX and the JDK. */
public final class UserCode {
    /** One class of each of Ripple's artifacts, by the artifact's package. */
    private static final Map<String, String> ARTIFACTS =
            Map.of("dev.ripple.signals.", "Signal", "dev.ripple.fx.", "Fx", "dev.ripple.inspector.", "Inspector");

    private static final ClassValue<Boolean> IN_RIPPLE = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return ARTIFACTS.entrySet().stream()
                    .anyMatch(artifact -> type.getName().startsWith(artifact.getKey())
                            && isShippedWith(type, artifact.getKey() + artifact.getValue()));
        }
    };

    private UserCode() {}

    /** Tells whether a class is one of Ripple's own. A test that shares its package is not. */
    public static boolean isRipple(Class<?> type) {
        return IN_RIPPLE.get(type);
    }

    /** Tells whether a class is the application's. */
    public static boolean isUsers(Class<?> type) {
        String module = type.getModule().getName();
        boolean ofPlatform = (module != null && (module.startsWith("java.") || module.startsWith("jdk.")))
                || type.getName().startsWith("javafx.")
                || type.getName().startsWith("com.sun.");
        return !ofPlatform && !isRipple(type);
    }

    /** Returns a walker whose frames {@link #framesAmong} can sort. */
    public static StackWalker walker() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    }

    /** Keeps the application's frames. */
    public static Stream<StackFrame> framesAmong(Stream<StackFrame> frames) {
        return frames.filter(frame -> isUsers(frame.getDeclaringClass()));
    }

    private static boolean isShippedWith(Class<?> type, String other) {
        try {
            return type.getProtectionDomain()
                    == Class.forName(other, false, type.getClassLoader()).getProtectionDomain();
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }
}
