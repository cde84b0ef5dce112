package dev.ripple.fx.recipes;

import dev.ripple.fx.Fx;
import dev.ripple.fx.lists.Trees;
import dev.ripple.signals.Var;
import dev.ripple.signals.collections.Hierarchy;
import dev.ripple.signals.collections.ListVar;
import dev.ripple.signals.collections.SetVar;
import java.util.List;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeTableView;
import javafx.scene.layout.VBox;

final class PlanView extends VBox {
    record Job(int id, Integer parentId, Var<String> title, Var<Integer> hours) {}

    PlanView(ListVar<Job> jobs) {
        var search = Var.of("");
        var all = Hierarchy.of(jobs, Job::id, Job::parentId);
        var hours = all.sumLong(job -> job.hours().get());
        var found = all.filter(job -> job.title().get().contains(search.get()));

        var searchField = new TextField();
        Fx.bindBidirectional(searchField.textProperty(), search);

        var tree = new TreeTableView<Job>();
        Trees.addColumn(tree, "Job", job -> job.title().get()).setPrefWidth(200);
        Trees.addColumn(tree, "Total hours", hours::applyAsLong);
        Trees.bindItems(tree, found.roots(), Job::id, found::children);
        Trees.bindExpanded(tree, SetVar.of(List.of(1)));
        getChildren().addAll(searchField, tree);
    }
}
