import org.jspecify.annotations.NullMarked;

/** Ties Ripple's signals to JavaFX: properties, lists, input, motion and forms. */
@NullMarked
module dev.ripple.fx {
    requires transitive dev.ripple.signals;
    requires transitive javafx.controls;
    requires transitive java.prefs;
    requires static org.jspecify;

    exports dev.ripple.fx;
    exports dev.ripple.fx.charts;
    exports dev.ripple.fx.forms;
    exports dev.ripple.fx.input;
    exports dev.ripple.fx.lists;
    exports dev.ripple.fx.motion;
    exports dev.ripple.fx.prefs;

    provides dev.ripple.signals.Scheduler.Provider with
            dev.ripple.fx.internal.FxSchedulerProvider;
}
