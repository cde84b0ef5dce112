package dev.ripple.signals.async;

import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.function.DoubleConsumer;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.scheduler.SparkListenerTaskEnd;

/** The recipe of docs/spark.md. */
final class SparkJobs {
    private SparkJobs() {}

    static <T> T run(SparkContext spark, DoubleConsumer progress, Callable<T> action) throws Exception {
        String group = UUID.randomUUID().toString();
        var listener = new TaskCounter(group, progress);
        spark.addSparkListener(listener);
        spark.setJobGroup(group, "A resource's load", true);
        try {
            return action.call();
        } finally {
            // An interrupt only ends the wait for the result. This ends the job.
            spark.cancelJobGroupAndFutureJobs(group);
            spark.clearJobGroup();
            spark.removeSparkListener(listener);
        }
    }

    static final class TaskCounter extends SparkListener {
        private final String group;
        private final DoubleConsumer progress;
        private final Set<Integer> stages = new HashSet<>();
        private double total;
        private int done;

        TaskCounter(String group, DoubleConsumer progress) {
            this.group = group;
            this.progress = progress;
        }

        @Override
        public void onJobStart(SparkListenerJobStart job) {
            if (job.properties() != null && group.equals(job.properties().getProperty("spark.jobGroup.id"))) {
                job.stageInfos().foreach(stage -> total += stages.add(stage.stageId()) ? stage.numTasks() : 0);
            }
        }

        @Override
        public void onTaskEnd(SparkListenerTaskEnd task) {
            if (stages.contains(task.stageId()) && task.taskInfo().successful()) {
                progress.accept(++done / total);
            }
        }
    }
}
