/** Frame time, tweens and springs. They ask for frames only while they are observed and moving. */
@NullMarked
package dev.ripple.fx.motion;

import org.jspecify.annotations.NullMarked;
