package dev.ripple.inspector;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/** How far a wave has come through a cluster. In a wave too large to list whole, it goes by the cluster's sample. */
final class ClusterProgress {
    private final Cluster cluster;
    private final boolean sampled;
    private final Map<Look, Integer> counts = new EnumMap<>(Look.class);

    ClusterProgress(Cluster cluster, boolean sampled) {
        this.cluster = cluster;
        this.sampled = sampled && BoxGraph.sampleSize(cluster) < cluster.size();
    }

    /** Returns the length of the longest text that a cluster's box shows. */
    static int longestText(Cluster cluster) {
        return 2 * Wording.count(cluster.size(), cluster.isWhole()).length() + " of ".length();
    }

    /** Counts a member that the wave has reached. */
    void count(Look look, boolean inSample) {
        if (inSample || !sampled) {
            counts.merge(look, 1, Integer::sum);
        }
    }

    private int done() {
        return counts.values().stream().mapToInt(count -> count).sum() - waiting();
    }

    private int waiting() {
        return counts.getOrDefault(Look.MARKED, 0) + counts.getOrDefault(Look.RUNNING, 0);
    }

    Look look() {
        if (waiting() > 0 && !counts.containsKey(Look.FAILED)) {
            return done() > 0 || counts.containsKey(Look.RUNNING) ? Look.RUNNING : Look.MARKED;
        }
        return Stream.of(Look.FAILED, Look.RECOMPUTED, Look.WRITTEN, Look.CUT_OFF, Look.UNCHANGED)
                .filter(counts::containsKey)
                .findFirst()
                .orElse(Look.RESTING);
    }

    /** Returns the part of the cluster that the wave is done with, from 0 to 1. */
    double fraction() {
        return (double) done() / (sampled ? BoxGraph.sampleSize(cluster) : cluster.size());
    }

    String text() {
        String size = Wording.count(cluster.size(), cluster.isWhole());
        if (counts.isEmpty()) {
            return "× " + size;
        }
        return (sampled ? Math.round(100 * fraction()) + "%" : Wording.count(done(), true)) + " of " + size;
    }
}
