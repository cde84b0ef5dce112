package dev.ripple.fx.motion;

/** The exact motion of a damped spring that starts {@code offset} from its goal with the given {@code speed}. */
record SpringTrajectory(Spring spring, Double goal, double offset, double speed) implements Trajectory<Double> {
    /** The share of its first swing at which a spring is at rest. A share suits pixels and opacities alike. */
    private static final double REST = 1e-4;

    @Override
    public Double at(double seconds) {
        return isOver(seconds) ? goal : goal + after(seconds).offset;
    }

    @Override
    public boolean isOver(double seconds) {
        // Negated, so that a goal that is not finite is reached at once.
        return !(after(seconds).swing() > swing() * REST);
    }

    @Override
    public Trajectory<Double> towards(Double next, double seconds) {
        return new SpringTrajectory(spring, next, at(seconds) - next, isOver(seconds) ? 0 : after(seconds).speed);
    }

    /** The distance at which the spring would hold all of its energy. It only ever falls. */
    private double swing() {
        return Math.hypot(offset, speed / Math.sqrt(spring.stiffness()));
    }

    private SpringTrajectory after(double seconds) {
        double decay = spring.damping() / 2;
        double discriminant = spring.stiffness() - decay * decay;
        double rate = Math.sqrt(Math.abs(discriminant));
        // The two basic solutions: cosine and sine, or their hyperbolic or limiting forms, each with its decay.
        double even;
        double odd;
        if (discriminant >= 0) {
            double fade = Math.exp(-decay * seconds);
            even = fade * Math.cos(rate * seconds);
            odd = fade * (rate == 0 ? seconds : Math.sin(rate * seconds) / rate);
        } else {
            double slow = Math.exp((rate - decay) * seconds);
            double gap = -Math.expm1(-2 * rate * seconds);
            even = slow * (1 - gap / 2);
            odd = slow * gap / (2 * rate);
        }
        return new SpringTrajectory(
                spring,
                goal,
                offset * even + (speed + decay * offset) * odd,
                speed * even - (spring.stiffness() * offset + decay * speed) * odd);
    }
}
