import org.jspecify.annotations.NullMarked;

/** Ripple's engine: plain code that reads signals is kept up to date, like a spreadsheet. */
@NullMarked
module dev.ripple.signals {
    requires static org.jspecify;

    exports dev.ripple.signals;
    exports dev.ripple.signals.async;
    exports dev.ripple.signals.collections;
    exports dev.ripple.signals.events;
    exports dev.ripple.signals.history;
    exports dev.ripple.signals.inspect;
    exports dev.ripple.signals.time;
    exports dev.ripple.signals.testing;

    uses dev.ripple.signals.Scheduler.Provider;
}
