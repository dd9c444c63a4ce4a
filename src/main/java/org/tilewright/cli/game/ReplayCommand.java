package org.tilewright.cli.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tilewright.cli.Action;
import org.tilewright.cli.Console;
import org.tilewright.cli.RuleOptions;
import org.tilewright.cli.ThreadsOption;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.IllegalGame;
import org.tilewright.game.RuleFile;
import org.tilewright.game.formula.English;
import org.tilewright.game.record.Award;
import org.tilewright.game.record.GameRecord;
import org.tilewright.game.record.Match;
import org.tilewright.game.record.RecordReader;
import org.tilewright.game.record.RecordWriter;
import org.tilewright.game.record.Replay;
import org.tilewright.io.Source;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description = "Check recorded games against the rules, move by move.",
        footer = {
            "",
            "Example:",
            "  tilewright simulate carcassonne --games 3 --record games.jsonl",
            "  tilewright replay carcassonne games.jsonl --explain"
        })
public final class ReplayCommand implements Action {
    private static final int GAMES_KEPT_COMPILED = 64;

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Checked(byte[] output, Optional<String> fault) {}

    @Parameters(index = "0", paramLabel = "RULES", description = "A rule file, or a shipped game's name.")
    private String rulesName;

    @Parameters(
            index = "1",
            paramLabel = "FILE.jsonl",
            description = "The records, one game a line; - is standard input.")
    private String file;

    @Option(names = "--json", description = "Print each record with all its observations filled in.")
    private boolean json;

    @Option(names = "--explain", description = "List every point scored, and why.")
    private boolean explain;

    @Mixin
    private RuleOptions options;

    @Mixin
    private ThreadsOption threads;

    @Override
    public int run(Console console) throws IOException {
        RuleFile rules = options.read(console, rulesName);
        Source source = console.source(file);
        try (RecordReader reader = new RecordReader(source)) {
            long games = threads.batch(console, "Games").map(reader, -1, () -> worker(rules), checked -> {
                console.write(checked.output());
                if (checked.fault().isPresent()) {
                    throw new Stop(checked.fault().get());
                }
            });
            if (games == 0) {
                throw source.location().error("holds no game. 'tilewright simulate --record' writes some");
            }
            console.note(games + (games == 1 ? " game agrees" : " games agree") + " with the rules of " + rules.name());
            return OK;
        } catch (Stop stop) {
            console.flush();
            console.note(String.valueOf(stop.getMessage()));
            return NO;
        }
    }

    private Function<RecordReader.Entry, Checked> worker(RuleFile rules) {
        Map<List<Object>, Game> compiled = new HashMap<>();
        return entry -> {
            GameRecord record = entry.game();
            if (compiled.size() > GAMES_KEPT_COMPILED) {
                compiled.clear();
            }
            Game game = compiled.computeIfAbsent(
                    List.of(record.players(), record.set(), record.origin()),
                    key -> record.game(rules, entry.location()));
            try {

                return new Checked(
                        json
                                ? RecordWriter.line(Replay.observed(game, record))
                                : summary(entry.number(), Replay.of(game, record))
                                        .getBytes(UTF_8),
                        Optional.empty());
            } catch (IllegalGame e) {
                return new Checked(
                        new byte[0],
                        Optional.of(entry.location() + ": game " + entry.number() + ", " + e.getMessage()));
            }
        };
    }

    private String summary(long number, Match match) {
        GameRecord record = match.record();
        StringBuilder text =
                new StringBuilder("Game " + number + ": " + record.turns().size() + " turns, ");
        if (!match.state().game().scoreSources().isEmpty()) {
            text.append("scores ").append(record.finalScores().orElseThrow()).append(", ");
        }
        text.append(match.state().isOver() ? result(match.state()) : "not finished");
        text.append(match.state().isOver() ? "; " + match.state().outcome() + "\n" : "\n");
        for (Award award : explain ? match.awards() : List.<Award>of()) {
            text.append("  %-9s player %d %+4d  %s\n"
                    .formatted(
                            award.atEnd() ? "end" : "turn " + (award.turn() + 1),
                            award.player() + 1,
                            award.points(),
                            award.why()));
        }
        return text.toString();
    }

    private static String result(GameState state) {
        List<String> winners = IntStream.range(0, state.game().players())
                .filter(seat -> state.payoff(seat) > 0)
                .mapToObj(seat -> String.valueOf(seat + 1))
                .toList();
        return winners.isEmpty()
                ? state.winners() == 0 && state.payoff(0) < 0 ? "lost" : "drawn"
                : "won by player" + (winners.size() == 1 ? " " : "s ") + English.list(winners, "and");
    }

    /** Ends the batch at the first illegal game. */
    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stop(String fault) {
            super(fault, null, false, false);
        }
    }
}
