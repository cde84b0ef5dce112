package dev.ripple.demo.gallery.tracker;

import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.stream.Collectors;

enum Language {
    ENGLISH(Locale.ENGLISH),
    GERMAN(Locale.GERMAN);

    final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    Map<String, String> texts() {
        var bundle = ResourceBundle.getBundle(getClass().getPackageName() + ".texts", locale);
        return bundle.keySet().stream().collect(Collectors.toMap(key -> key, bundle::getString));
    }

    @Override
    public String toString() {
        return locale.getDisplayLanguage(locale);
    }
}
