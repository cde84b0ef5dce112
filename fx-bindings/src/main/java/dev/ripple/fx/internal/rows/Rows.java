package dev.ripple.fx.internal.rows;

import javafx.scene.control.IndexedCell;
import org.jspecify.annotations.Nullable;

/** The rows that a control shows, from top to bottom. It tells a {@link RowTracker} before and after each change. */
interface Rows<R> {
    /** Starts listening to the control. */
    void follow(RowTracker<R> tracker);

    /** Is false from when the control gets another list or root until the tracker has been told. */
    boolean isCurrent();

    int size();

    R get(int index);

    /** Returns the row that a cell of the control's virtual flow shows. */
    @Nullable R shownBy(IndexedCell<?> cell);

    /** Returns the application's item of a row. */
    @Nullable Object itemOf(R row);

    /** Offers all rows to the missing marks. */
    void search(RowMarks<R> marks);

    /** Brings the indexes of the placed marks up to date, where carrying them through a change does not. */
    void locate(RowMarks<R> marks);

    /** Returns the index of the row that is nearest to a missing mark's. */
    default int standIn(RowMarks.Mark<R> missing) {
        return missing.index;
    }

    /** Tells whether the rows are Ripple's own, so that {@link #pause} works. */
    boolean canPause();

    /** Holds back Ripple's changes of the rows until the result is run. */
    Runnable pause();
}
