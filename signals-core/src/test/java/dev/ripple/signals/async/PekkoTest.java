package dev.ripple.signals.async;

import static org.apache.pekko.stream.javadsl.Sink.foreach;
import static org.assertj.core.api.Assertions.assertThat;

import com.typesafe.config.ConfigFactory;
import dev.ripple.signals.events.Events;
import dev.ripple.signals.events.Sink;
import dev.ripple.signals.testing.VirtualTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.stream.javadsl.AsPublisher;
import org.apache.pekko.stream.javadsl.Flow;
import org.apache.pekko.stream.javadsl.Framing;
import org.apache.pekko.stream.javadsl.JavaFlowSupport;
import org.apache.pekko.stream.javadsl.Tcp;
import org.apache.pekko.util.ByteString;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PekkoTest {
    private static final String LOOPBACK = "127.0.0.1";

    private final ActorSystem system =
            ActorSystem.create("echo", ConfigFactory.parseString("pekko.loglevel = WARNING"));
    private final VirtualTime time = VirtualTime.install();

    @AfterEach
    void stop() {
        time.close();
        system.terminate();
        system.getWhenTerminated().toCompletableFuture().join();
    }

    /** Returns the port, which the system picks. */
    private int startEchoServer() {
        return Tcp.get(system)
                .bind(LOOPBACK, 0)
                .to(foreach(connection -> connection.handleWith(Flow.of(ByteString.class), system)))
                .run(system)
                .toCompletableFuture()
                .join()
                .localAddress()
                .getPort();
    }

    @Test
    void eventsGoOutThroughATcpEchoAndComeBackIntoAModel() {
        var subscribed = new CompletableFuture<Sink<String>>();
        Events<String> outgoing = Events.from(sink -> {
            subscribed.complete(sink);
            return () -> {};
        });
        var connection = Tcp.get(system).outgoingConnection(LOOPBACK, startEchoServer());

        var echoes = JavaFlowSupport.Source.fromPublisher(Flows.publisher(outgoing))
                .map(line -> ByteString.fromString(line + "\n"))
                .via(connection)
                .via(Framing.delimiter(ByteString.fromString("\n"), 1_024))
                .map(ByteString::utf8String)
                .runWith(JavaFlowSupport.Sink.asPublisher(AsPublisher.WITHOUT_FANOUT), system);
        var incoming = Flows.events(echoes);
        var count = incoming.fold(0, (total, line) -> total + 1);

        List<String> received = new ArrayList<>();
        var ended = new CompletableFuture<Boolean>();
        incoming.subscribe(received::add, ended::completeExceptionally, () -> ended.complete(true));
        var sent = IntStream.range(0, 5_000).mapToObj(i -> "line " + i).toList();
        // Pekko subscribes from a thread of its own, and only later events reach it.
        time.await(subscribed::isDone);
        sent.forEach(subscribed.join()::emit);
        subscribed.join().complete();
        time.await(ended::isDone, Duration.ofSeconds(30));

        assertThat(ended).isCompletedWithValue(true);
        assertThat(received).isEqualTo(sent);
        assertThat(count.get()).isEqualTo(5_000);
    }
}
