module inspected {
    requires dev.ripple.inspector;

    exports inspected;
}
