package dev.ripple.inspector;

import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;

/** Pans and zooms a drawing within a viewport. It keeps the drawing fitted until the user moves it. */
final class Camera {
    private static final double SMALLEST = 0.15;
    private static final double LARGEST_FITTED = 1.25;
    private static final double LARGEST = 3;

    private final Region viewport;
    private final Affine view = new Affine();
    private Rectangle2D drawing = Rectangle2D.EMPTY;
    private @Nullable Rectangle2D focus;
    private boolean movedByUser;
    private Point2D grip = Point2D.ZERO;

    Camera(Region viewport, Node content) {
        this.viewport = viewport;
        content.getTransforms().add(view);
        viewport.layoutBoundsProperty().addListener((bounds, old, now) -> follow(drawing, focus));
        viewport.setOnMousePressed(event -> grip = new Point2D(event.getX(), event.getY()));
        viewport.setOnMouseDragged(event -> {
            movedByUser = true;
            view.prependTranslation(event.getX() - grip.getX(), event.getY() - grip.getY());
            grip = new Point2D(event.getX(), event.getY());
        });
        viewport.setOnScroll(event -> {
            zoom(Math.pow(1.003, event.getDeltaY()), event.getX(), event.getY());
            event.consume();
        });
        viewport.setOnZoom(event -> zoom(event.getZoomFactor(), event.getX(), event.getY()));
    }

    /** Takes note of a new drawing or focus, and brings the focus into view. */
    void follow(Rectangle2D drawing, @Nullable Rectangle2D focus) {
        this.drawing = drawing;
        this.focus = focus;
        if (!movedByUser) {
            centre(drawing, fittingScale());
        } else if (focus != null && !isInView(focus)) {
            centre(focus, view.getMxx());
        }
    }

    /** Shows the whole drawing, and goes back to following it. */
    void fit() {
        movedByUser = false;
        centre(drawing, fittingScale());
    }

    void zoom(double factor) {
        zoom(factor, viewport.getWidth() / 2, viewport.getHeight() / 2);
    }

    private void zoom(double factor, double x, double y) {
        movedByUser = true;
        double allowed = Math.max(SMALLEST, Math.min(LARGEST, view.getMxx() * factor)) / view.getMxx();
        view.prependScale(allowed, allowed, x, y);
    }

    private double fittingScale() {
        return scaleToFit(
                drawing.getWidth(), drawing.getHeight(), new Dimension2D(viewport.getWidth(), viewport.getHeight()));
    }

    /** Returns the scale at which a drawing of some size is shown whole in a room. */
    static double scaleToFit(double width, double height, Dimension2D room) {
        double across = Math.max(1, room.getWidth()) / Math.max(1, width);
        return Math.min(LARGEST_FITTED, Math.min(across, Math.max(1, room.getHeight()) / Math.max(1, height)));
    }

    private boolean isInView(Rectangle2D area) {
        return viewport.getLayoutBounds().contains(view.transform(area.getMinX(), area.getMinY()))
                && viewport.getLayoutBounds().contains(view.transform(area.getMaxX(), area.getMaxY()));
    }

    private void centre(Rectangle2D area, double scale) {
        double x = viewport.getWidth() / 2 - scale * (area.getMinX() + area.getWidth() / 2);
        double y = viewport.getHeight() / 2 - scale * (area.getMinY() + area.getHeight() / 2);
        view.setToTransform(scale, 0, Math.rint(x), 0, scale, Math.rint(y));
    }
}
