package example;

import java.io.IOException;

/** Stands in for a web service. */
final class Rates {
    private Rates() {}

    static double lookUp(String currency) throws IOException {
        return switch (currency) {
            case "EUR" -> 1;
            case "USD" -> 1.1;
            default -> throw new IOException("There is no rate for " + currency + ".");
        };
    }
}
