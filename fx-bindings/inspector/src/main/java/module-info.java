import org.jspecify.annotations.NullMarked;

/** Shows the signal graph of any JavaFX application, and replays each change that travels through it. */
@NullMarked
module dev.ripple.inspector {
    requires transitive dev.ripple.fx;
    requires org.eclipse.elk.alg.layered;
    requires org.eclipse.elk.core;
    requires org.eclipse.elk.graph;
    requires org.eclipse.emf.common;
    requires org.eclipse.emf.ecore;
    // ELK needs Guava, but is an automatic module and so cannot ask for it.
    requires com.google.common;
    requires static org.jspecify;

    exports dev.ripple.inspector;
}
