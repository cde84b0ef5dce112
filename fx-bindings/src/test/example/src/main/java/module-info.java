module example {
    requires dev.ripple.fx;

    exports example to
            javafx.graphics;
}
