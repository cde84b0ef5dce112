package dev.ripple.fx.internal.exports;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.collections.ListChangeListener;
import javafx.collections.WeakListChangeListener;
import org.jspecify.annotations.Nullable;

/** The kinds of list listeners that misread some shape of change. JavaFX's are known by their classes and callers. */
enum ListConsumer {
    /** Takes any change. */
    PLAIN,
    /** A {@code FilteredList} throws if a change, part of the way through, is longer than both before and after. */
    TRANSFORMATION,
    /** {@code Bindings.bindContent} edits a list that may refuse duplicates, and empties it for a permutation. */
    CONTENT_BINDING,
    /** A combo box follows one insertion or removal at a time, and finds a value that moved only if all is replaced. */
    COMBO_BOX,
    /** The selection of a combo box's popup takes the box's value along when a replacement clears it. */
    COMBO_BOX_POPUP,
    /** A choice box loses a value that is replaced or moves, and shows items twice if they are added after a removal. */
    CHOICE_BOX;

    /** Tells whether this kind must hear an event before all others. A popup would move a selection that had moved. */
    boolean hearsFirst(ListEvent<?> event) {
        return this == COMBO_BOX_POPUP && event.permutation() != null;
    }

    /** Returns what this kind of listener is told in place of an event that leads from {@code before}. */
    <E extends @Nullable Object> ListEvent<E> adapt(ListEvent<E> event, List<E> before) {
        if (this == COMBO_BOX && event.permutation() != null) {
            return ListEvent.replaceAll(before, event.after());
        }
        boolean keepsSelection = (this == COMBO_BOX_POPUP && event.permutation() == null) || this == CHOICE_BOX;
        return keepsSelection && before.size() == event.after().size()
                ? new ListEvent<>(event.after(), List.of(), null)
                : event;
    }

    private static final StackWalker STACK = StackWalker.getInstance();
    private static final Pattern CONTROL = Pattern.compile("javafx\\.scene\\.control\\.(\\w+(View|Box))(\\$.*)?");

    /** Must be called while the listener is being added. */
    static ListConsumer of(ListChangeListener<?> listener) {
        String name = listener.getClass().getName();
        if (name.startsWith("com.sun.javafx.binding.ContentBinding")) {
            return CONTENT_BINDING;
        } else if (name.startsWith("javafx.scene.control.ChoiceBox")) {
            return CHOICE_BOX;
        } else if (listener instanceof WeakListChangeListener) {
            // It hides whom it serves, so only the code that adds it can tell.
            return STACK.walk(frames -> ofCallers(frames.dropWhile(frame -> !isJavaFx(frame))
                    .takeWhile(ListConsumer::isJavaFx)
                    .toList()));
        }
        return PLAIN;
    }

    /** Returns the class name of the control that is adding a listener, such as {@code TableView}, if one is. */
    static Optional<String> addingControl() {
        return STACK.walk(frames -> frames.map(StackWalker.StackFrame::getClassName)
                .dropWhile(name -> name.startsWith(ListConsumer.class.getPackageName()))
                .findFirst()
                .map(CONTROL::matcher)
                .filter(Matcher::matches)
                .map(control -> control.group(1)));
    }

    private static boolean isJavaFx(StackWalker.StackFrame frame) {
        return frame.getClassName().startsWith("javafx.")
                || frame.getClassName().startsWith("com.sun.javafx.");
    }

    private static ListConsumer ofCallers(List<StackWalker.StackFrame> callers) {
        String direct = callers.isEmpty() ? "" : callers.get(0).getClassName();
        if (direct.startsWith("javafx.scene.control.ComboBox$")) {
            return COMBO_BOX;
        }
        boolean popup = direct.startsWith("javafx.scene.control.ListView$ListViewBitSetSelectionModel")
                && callers.stream()
                        .anyMatch(frame -> frame.getClassName().endsWith(".ComboBoxListViewSkin")
                                && frame.getMethodName().equals("updateListViewItems"));
        return popup ? COMBO_BOX_POPUP : TRANSFORMATION;
    }
}
