package org.tilewright.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tilewright.game.Game;
import org.tilewright.game.RuleFile;
import org.tilewright.io.Location;
import org.tilewright.playtest.bots.Strategy;
import org.tilewright.playtest.runs.Lineup;
import picocli.CommandLine.Option;

/** Who plays: the {@code --bots} and {@code --players} options of the play-test commands. */
public final class BotOptions {
    public static final String BOTS =
            "random (the default, except in prototype), greedy, skilled, skilled:FORMULA or mcts:ITERATIONS. Several take turns in each seat.";

    private static final long SEARCHED_GAMES = 200;
    private static final long SKILLED_GAMES = 1000;

    @Option(names = "--players", paramLabel = "N", description = "How many play (default: 2, or one for each bot).")
    private @Nullable Integer players;

    @Option(names = "--bots", paramLabel = "A,B", description = BOTS)
    private @Nullable String bots;

    /** Whether a number of players was asked for. */
    public boolean namesPlayers() {
        return players != null;
    }

    public Lineup lineup(RuleFile rules) {
        return lineup(rules, Strategy.RANDOM);
    }

    /** The lineup, with {@code usual} in every seat if no bots are named. */
    public Lineup lineup(RuleFile rules, Strategy usual) {
        List<Strategy> strategies = bots == null ? List.of(usual) : parse(bots, "--bots");
        Game game = rules.game(players != null ? players : usualPlayers(rules, strategies));
        return Location.of("--bots").check(() -> new Lineup(game, strategies));
    }

    public static int usualPlayers(RuleFile rules, List<Strategy> strategies) {
        return Math.min(rules.players().most(), Math.max(rules.players().usual(), strategies.size()));
    }

    /** The games to play unless told: {@code usual}, or few if that many would take a searching bot hours. */
    public static long usualGames(List<Strategy> strategies, long usual) {
        return strategies.stream().anyMatch(Strategy.Search.class::isInstance)
                ? SEARCHED_GAMES
                : strategies.stream().anyMatch(Strategy.Skilled.class::isInstance)
                        ? Math.min(usual, SKILLED_GAMES)
                        : usual;
    }

    /** The bots of a list. A comma inside brackets belongs to a formula. */
    public static List<Strategy> parse(String names, String option) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int at = 0, depth = 0; at < names.length(); at++) {
            depth += names.charAt(at) == '(' ? 1 : names.charAt(at) == ')' ? -1 : 0;
            if (depth <= 0 && names.charAt(at) == ',') {
                parts.add(names.substring(start, at));
                start = at + 1;
            }
        }
        parts.add(names.substring(start));
        return Location.of(option)
                .check(() -> parts.stream().map(Strategy::parse).toList());
    }
}
