/** Shows list signals in tables, list views, trees, panes, menus and tabs, and links what is selected in them to keys. */
@NullMarked
package dev.ripple.fx.lists;

import org.jspecify.annotations.NullMarked;
