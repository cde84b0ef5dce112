package dev.ripple.signals.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripple.signals.Scope;
import dev.ripple.signals.Signal;
import dev.ripple.signals.async.AsyncMap;
import dev.ripple.signals.async.Command;
import dev.ripple.signals.async.Flows;
import dev.ripple.signals.async.LoadState;
import dev.ripple.signals.async.Loader;
import dev.ripple.signals.async.Overflow;
import dev.ripple.signals.async.Resource;
import dev.ripple.signals.async.Retry;
import dev.ripple.signals.events.Events;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.function.Consumer;

/** Resources, commands, async maps and both directions of Flow. */
final class AsyncMoves {
    private final World w;
    private final List<Events<Integer>> streams;
    private final List<Resource<Integer>> resources = new ArrayList<>();
    private final List<Command> commands = new ArrayList<>();
    private final List<Runnable> demands = new ArrayList<>();

    AsyncMoves(World w, List<Events<Integer>> streams) {
        this.w = w;
        this.streams = streams;
        w.offer("resource", 2, this::resource);
        w.offer(
                "owned resource",
                1,
                () -> w.add(w.pick(w.plain).flatMap(key -> valueOf(Resource.of(Signal.constant(key), this::load)))));
        w.offer("reload", 1, () -> withAny(resources, Resource::reload));
        w.offer("cancel", 1, () -> withAny(resources, Resource::cancel));
        w.offer("command", 1, this::command);
        w.offer("run", 3, () -> withAny(commands, Command::run));
        w.offer("stop", 1, () -> withAny(commands, Command::cancel));
        w.offer("answer", 4, () -> withAny(w.answers, Runnable::run));
        w.offer("asyncMap", 1, () -> streams.add(AsyncMap.of(paced(), 2, this::load)));
        w.offer("round trip", 1, this::roundTrip);
        w.offer("publish", 1, () -> publisher(w.pick(streams)).subscribe(new Subscriber()));
        w.offer("demand", 1, () -> withAny(demands, Runnable::run));
    }

    private <T> void withAny(List<T> choices, Consumer<T> use) {
        if (!choices.isEmpty()) {
            use.accept(w.pick(choices));
        }
    }

    private CompletableFuture<Integer> load(Integer key) {
        w.chaos.strike(Chaos.Callback.LOAD);
        var future = new CompletableFuture<Integer>();
        Runnable answer = () -> {
            if (!w.chaos.calm && w.random.nextInt(3) == 0) {
                future.completeExceptionally(new Chaos.Checked());
            } else {
                future.complete(key);
            }
        };
        w.answers.add(answer);
        var unused = future.whenComplete((result, error) -> w.answers.remove(answer));
        return future;
    }

    private static Signal<Integer> valueOf(Resource<Integer> resource) {
        return resource.value().map(value -> value.orElse(0));
    }

    private void resource() {
        Signal<Integer> key = w.pick(w.signals);
        Loader<Integer, Integer> loader = Loader.of(key, this::load);
        if (w.random.nextBoolean()) {
            loader = loader.timeout(w.duration())
                    .retry(Retry.backoff(2, w.duration()).when(error -> w.chaos.pure(Chaos.Callback.RETRY, true)))
                    .fallback(error -> w.chaos.pure(Chaos.Callback.FALLBACK, -9));
        }
        Loader<Integer, Integer> recipe = loader;
        var started = new ArrayList<Resource<Integer>>();
        Scope scope = Scope.of(() -> started.add(recipe.start()));
        Resource<Integer> resource = started.get(0);
        resources.add(resource);
        w.closers.add(scope::close);
        w.add(valueOf(resource));
        w.all.add(resource.progress());
        w.laws.add(() -> w.ifReadable(resource.state(), state -> {
            if (!scope.isClosed() && state instanceof LoadState.Ready<Integer> ready) {
                assertThat(ready.result()).as("a resource's result").isIn(key.get(), -9);
            }
        }));
        w.lawsAtRest.add(() -> w.ifReadable(
                resource.loading(),
                loading -> assertThat(loading && w.isAtRest())
                        .as("loading with no load")
                        .isFalse()));
    }

    /** Whatever fails or is rolled back around it, a command has one run at a time, and is running until that ends. */
    private void command() {
        Signal<Integer> condition = w.pick(w.signals);
        var work = new ArrayList<CompletableFuture<Integer>>();
        Command command = Command.cancellable(run -> {
                    assertThat(work).as("earlier runs").allMatch(CompletableFuture::isDone);
                    CompletableFuture<Integer> future = load(0);
                    work.add(future);
                    run.onCancel(() -> future.cancel(false));
                    run.onSuccess(() -> w.act(Chaos.Callback.LISTENER));
                    return future;
                })
                .enabledWhen(() -> condition.get() != 1)
                .onError(w.chaos::vet);
        commands.add(command);
        w.closers.add(() -> work.forEach(future -> future.cancel(false)));
        w.add(command.running().map(running -> running ? 1 : 0));
        w.laws.add(() -> assertThat(command.running().get() || work.stream().allMatch(CompletableFuture::isDone))
                .as("a command is running while its work is")
                .isTrue());
        w.lawsAtRest.add(() -> assertThat(command.running().get() && w.isAtRest())
                .as("running with no work")
                .isFalse());
    }

    /** A loop through tasks alone would never let time move. */
    private Events<Integer> paced() {
        return w.pick(streams).delay(w.duration());
    }

    private Flow.Publisher<Integer> publisher(Events<Integer> events) {
        var made = new ArrayList<Flow.Publisher<Integer>>();
        w.closers.add(Scope.of(() -> made.add(Flows.publisher(events, Overflow.dropOldest(2))))::close);
        return made.get(0);
    }

    private void roundTrip() {
        streams.add(Flows.events(publisher(paced())));
    }

    private final class Subscriber implements Flow.Subscriber<Integer> {
        private long demand;
        private boolean over;

        @Override
        public void onSubscribe(Flow.Subscription subscription) {
            demands.add(() -> {
                demand++;
                subscription.request(1);
            });
            w.closers.add(subscription::cancel);
            take();
        }

        @Override
        public void onNext(Integer item) {
            assertThat(demand--).as("demand").isPositive();
            take();
        }

        @Override
        public void onError(Throwable error) {
            w.chaos.vet(error);
            onComplete();
        }

        @Override
        public void onComplete() {
            take();
            over = true;
        }

        private void take() {
            assertThat(over).as("a signal after the last").isFalse();
            w.act(Chaos.Callback.FLOW_SUBSCRIBER);
        }
    }
}
