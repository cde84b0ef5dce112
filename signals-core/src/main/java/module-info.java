import org.jspecify.annotations.NullMarked;

/** Ripple's engine: plain code that reads signals is kept up to date, like a spreadsheet. */
@NullMarked
module dev.ripple.signals {
    requires static org.jspecify;

    exports dev.ripple.signals;
}
