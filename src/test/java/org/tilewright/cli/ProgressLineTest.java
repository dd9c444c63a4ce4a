package org.tilewright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.tilewright.batch.Batch;
import org.tilewright.batch.Progress;

@Timeout(60)
class ProgressLineTest {
    private final ByteArrayOutputStream terminal = new ByteArrayOutputStream();
    private final ProgressLine line = new ProgressLine(new PrintStream(terminal, true, UTF_8));
    private final Progress games = line.start("Games");

    @Test
    void longWorkIsShownAndThenTakenAway() throws InterruptedException {
        repeatUntilShown(() -> games.update(30, 120), "30/120");
        line.clear();

        assertTrue(terminal.toString(UTF_8).matches("(?s)\rGames .*25% .*\r +\r"));
    }

    @Test
    void workThatComesFirstHasItsOwnLineAlsoInADerivedBatch() throws InterruptedException {
        Progress firstOfFour = (done, total) -> games.update(done, 4 * total);
        Progress progress = new Batch(1, games).with(firstOfFour, () -> false).progress();

        repeatUntilShown(() -> progress.prepare("Learning", 40), "40%");
        repeatUntilShown(() -> progress.update(30, 30), "30/120");
        line.clear();

        assertTrue(terminal.toString(UTF_8).matches("(?s)\rLearning .*40% .*\r +\r\rGames .*25% .*"));
    }

    private void repeatUntilShown(Runnable report, String text) throws InterruptedException {
        while (!terminal.toString(UTF_8).contains(text)) {
            report.run();
            Thread.sleep(20);
        }
    }
}
