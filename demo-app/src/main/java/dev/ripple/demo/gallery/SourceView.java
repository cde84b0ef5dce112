package dev.ripple.demo.gallery;

import atlantafx.base.theme.Styles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** The source of an example, a tab for each file. The build packs these very files into the jar. */
final class SourceView extends TabPane {
    private static final Pattern HEADER = Pattern.compile("\\A(?:(?:package|import) [^\n]*\n|\n)++");
    private static final List<String> KINDS = List.of("comment", "string", "keyword", "ripple");
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>//[^\n]*|(?s:/\\*.*?\\*/))"
                    + "|(?<string>\"(?:[^\"\\\\\n]|\\\\.)*+\")"
                    + "|\\b(?<keyword>boolean|case|class|default|double|else|enum|extends|false|final|for|if|implements"
                    + "|instanceof|int|interface|long|new|null|private|public|record|return|static|super|switch|this|throws?"
                    + "|true|try|catch|var|void|while)\\b"
                    + "|\\b(?<ripple>\\w*(?:Var|Signal)|Signals|Effect|Scope|Fx|Time|Resource|Deferred|Command|History|Motion)\\b");

    SourceView(Example example) {
        setId("source");
        getStyleClass().add(Styles.DENSE);
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        for (String name : example.classNames()) {
            String source = read(name + ".java");
            var scroller = new ScrollPane(colour(HEADER.matcher(source).replaceFirst("")));
            var copy = new MenuItem("Copy " + name + ".java");
            copy.setOnAction(event -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, source)));
            scroller.setContextMenu(new ContextMenu(copy));
            getTabs().add(new Tab(name + ".java", scroller));
        }
    }

    private static String read(String file) {
        try (InputStream in = Objects.requireNonNull(SourceView.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static TextFlow colour(String source) {
        var flow = new TextFlow();
        flow.getStyleClass().add("code");
        int done = 0;
        for (Matcher token = TOKEN.matcher(source); token.find(); done = token.end()) {
            var text = new Text(token.group());
            for (String kind : KINDS) {
                if (token.group(kind) != null) {
                    text.getStyleClass().add(kind);
                }
            }
            flow.getChildren().addAll(new Text(source.substring(done, token.start())), text);
        }
        flow.getChildren().add(new Text(source.substring(done)));
        return flow;
    }
}
