package dev.ripple.fx.internal.controls;

import dev.ripple.fx.internal.Wrappers;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.Property;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Pagination;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.SpinnerValueFactory;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TitledPane;
import javafx.scene.control.Toggle;
import org.jspecify.annotations.Nullable;

/** Picks the adapter for a property. */
public final class ControlAdapters {
    private ControlAdapters() {}

    /** Returns a new adapter for one binding of {@code property}. */
    @SuppressWarnings({"unchecked", "ReferenceEquality"}) // The property is the control's own, so P is its type.
    public static <P> ControlAdapter<P> of(Property<P> property) {
        Object bean = property.getBean();
        String name = Objects.requireNonNullElse(property.getName(), "");
        if (bean instanceof TextInputControl editor && name.equals("text")) {
            return (ControlAdapter<P>) new TextAdapter(editor);
        } else if (bean instanceof Slider slider && name.equals("value")) {
            return new RangeAdapter<>(property, slider, List.of(slider.minProperty(), slider.maxProperty()));
        } else if (bean instanceof Pagination pages && name.equals("currentPageIndex")) {
            return new RangeAdapter<>(property, pages, List.of(pages.pageCountProperty()));
        } else if (bean instanceof SpinnerValueFactory<?> factory && name.equals("value")) {
            return new SpinnerAdapter<>((SpinnerValueFactory<P>) factory);
        } else if (bean instanceof ComboBox<?> box && name.equals("value")) {
            return new ComboBoxAdapter<>((ComboBox<P>) box);
        } else if (bean instanceof ChoiceBox<?> box && name.equals("value")) {
            return ChoiceAdapter.of((ChoiceBox<P>) box);
        } else if (bean instanceof Toggle toggle && name.equals("selected")) {
            return (ControlAdapter<P>) ExclusiveAdapter.of(toggle);
        } else if (bean instanceof TitledPane pane && name.equals("expanded")) {
            return (ControlAdapter<P>) ExclusiveAdapter.of(pane);
        } else if (bean instanceof SplitPane.Divider || (bean instanceof ScrollPane && name.endsWith("value"))) {
            return new LayoutAdapter<>(property);
        } else if (bean instanceof TextFormatter) {
            return new ControlAdapter<>(property) {
                /** Each commit parses the text into a new object, even if nothing was typed. */
                @Override
                public boolean isEdit(@Nullable P before, @Nullable P now) {
                    return !Objects.equals(before, now);
                }
            };
        }
        return isCustomControl(bean) || Wrappers.isPropertyWrapper(property)
                ? new UnknownControlAdapter<>(property)
                : new ControlAdapter<>(property);
    }

    private static boolean isCustomControl(@Nullable Object bean) {
        Class<?> type = bean instanceof Control ? bean.getClass() : Object.class;
        while (type != Object.class && !type.getName().startsWith("javafx.")) {
            type = type.getSuperclass();
        }
        return type == Control.class;
    }
}
