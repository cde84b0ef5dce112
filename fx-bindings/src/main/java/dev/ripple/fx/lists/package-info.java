/** Shows list signals in panes, list views and tables: children, cells, columns, sorting and selection. */
@NullMarked
package dev.ripple.fx.lists;

import org.jspecify.annotations.NullMarked;
