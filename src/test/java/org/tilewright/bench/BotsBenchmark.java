package org.tilewright.bench;

import java.lang.management.ManagementFactory;
import java.util.Locale;
import org.tilewright.batch.Batch;
import org.tilewright.game.Game;
import org.tilewright.game.RuleFile;
import org.tilewright.playtest.bots.Strategy;
import org.tilewright.playtest.runs.Lineup;
import org.tilewright.playtest.runs.Plan;
import org.tilewright.playtest.runs.Simulation;

/**
 * Prints a row of a Markdown table for one game: each bot's rate once Java is warm, and how long learning takes. Java tunes
 * itself to the game in hand, so each needs a run of its own.
 */
public final class BotsBenchmark {
    private static final double SECONDS = 1.5;

    private BotsBenchmark() {}

    public static void main(String[] args) {
        Game game = RuleFile.read(args[0]).game();
        double random = rate(game, Strategy.RANDOM);
        double greedy = rate(game, Strategy.GREEDY);
        double start = seconds();
        Strategy.SKILLED.bot(game);
        double learning = seconds() - start;
        System.out.printf(
                Locale.ROOT,
                "| `%s` | %d | %,.0f | %,.0f | %,.0f | %.1f |%n",
                args[0],
                game.players(),
                random,
                greedy,
                rate(game, Strategy.SKILLED),
                learning);
    }

    /** It doubles the games until a run is long enough. The shorter ones warm Java up. */
    private static double rate(Game game, Strategy bot) {
        for (int games = 4; ; games *= 2) {
            double start = seconds();
            new Simulation(Lineup.of(game, bot), Plan.of(games, 1), false).run(Batch.SERIAL);
            double taken = seconds() - start;
            if (taken >= SECONDS) {
                return games / taken;
            }
        }
    }

    private static double seconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }
}
