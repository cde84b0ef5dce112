package dev.ripple.fx.motion;

/**
 * How a spring with a mass of one feels. It overshoots if the damping is below twice the square root of the stiffness.
 *
 * @param stiffness the pull per unit of distance, in 1/s²
 * @param damping the drag per unit of speed, in 1/s
 */
public record Spring(double stiffness, double damping) {
    /** Arrives in about half a second, without overshooting. */
    public static final Spring SMOOTH = new Spring(169, 26);
    /** Arrives in about a quarter of a second, without overshooting. */
    public static final Spring SNAPPY = new Spring(625, 50);
    /** Overshoots, and swings a few times. */
    public static final Spring BOUNCY = new Spring(180, 12);

    /** Refuses a spring that would never come to rest. */
    public Spring {
        if (!(stiffness > 0 && damping > 0 && Double.isFinite(stiffness + damping))) {
            throw new IllegalArgumentException("A spring with stiffness " + stiffness + " and damping " + damping
                    + " would never come to rest. Make both positive and finite.");
        }
    }
}
