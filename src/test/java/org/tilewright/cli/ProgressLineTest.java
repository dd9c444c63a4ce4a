package org.tilewright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.tilewright.batch.Batch;
import org.tilewright.batch.Progress;

class ProgressLineTest {
    @Test
    @Timeout(60)
    void longWorkIsShownAndThenTakenAway() throws InterruptedException {
        ByteArrayOutputStream terminal = new ByteArrayOutputStream();
        ProgressLine line = new ProgressLine(new PrintStream(terminal, true, UTF_8));
        Progress progress = line.start("Games");

        while (!terminal.toString(UTF_8).contains("30/120")) {
            progress.update(30, 120);
            Thread.sleep(20);
        }
        line.clear();

        assertTrue(terminal.toString(UTF_8).matches("(?s)\rGames .*25% .*\r +\r"));
    }

    @Test
    @Timeout(60)
    void workThatComesFirstHasItsOwnLineAlsoInADerivedBatch() throws InterruptedException {
        ByteArrayOutputStream terminal = new ByteArrayOutputStream();
        ProgressLine line = new ProgressLine(new PrintStream(terminal, true, UTF_8));
        Progress shown = line.start("Games");
        Progress firstOfFour = (done, total) -> shown.update(done, 4 * total);
        Progress progress = new Batch(1, shown).with(firstOfFour, () -> false).progress();

        while (!terminal.toString(UTF_8).contains("40%")) {
            progress.prepare("Learning", 40);
            Thread.sleep(20);
        }
        while (!terminal.toString(UTF_8).contains("30/120")) {
            progress.update(30, 30);
            Thread.sleep(20);
        }
        line.clear();

        assertTrue(terminal.toString(UTF_8).matches("(?s)\rLearning .*40% .*\r +\r\rGames .*25% .*"));
    }
}
