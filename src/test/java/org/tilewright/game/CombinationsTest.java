package org.tilewright.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.junit.jupiter.api.Test;
import org.tilewright.batch.Seeds;
import org.tilewright.game.record.Match;
import org.tilewright.game.record.RecordReader;
import org.tilewright.game.record.RecordWriter;
import org.tilewright.game.record.Replay;
import org.tilewright.game.text.Rulebook;
import org.tilewright.io.InputException;
import org.tilewright.io.Source;
import org.tilewright.playtest.bots.Bot;
import org.tilewright.playtest.bots.Novices;
import org.tilewright.playtest.bots.Strategy;
import org.tilewright.testing.Games;

/** Seeded random rule files, put together from pieces of the language, held to what holds for every game. */
class CombinationsTest {
    private static final int FILES = Integer.getInteger("tilewright.combinations", 60);

    /** Each tile set with one of its kinds. */
    private static final List<String> TILES = List.of(
            "carcassonne road",
            "carcassonne city",
            "tantrix red",
            "tsuro path",
            "kingdomino forest",
            "blokus block",
            "cascadia river");

    private static final List<String> BOARDS = List.of(
            "open",
            "open",
            "{rectangle: 6x6}",
            "{rectangle: 7x4, areas: {home: {each-player: x = seat}}}",
            "{each-player: yes}",
            "{rectangle: 4x4, each-player: yes}",
            "{within: 4x5}",
            "{within: 5x4, each-player: yes}",
            "{mask: [xxxxx, xx.xx, xxxxx, .xxx.], rim: blank}");

    /** Each supply with the turns that suit it. */
    private static final Map<String, List<String>> SUPPLIES = new TreeMap<>(Map.of(
            "", List.of("[lay]", "[lay, may lay]", "[{do: lay, times: 2}]", "[draw 2, lay, discard]"),
            "hand: 3",
                    List.of(
                            "[lay]",
                            "[lay, repeat: may lay]",
                            "[one-of: [lay, exchange, discard]]",
                            "[lay, refill, {do: lay, if: neighbours > 1}]"),
            "hand: 2, hidden: yes, stuck: exchange", List.of("[lay]", "[may discard, lay]"),
            "hand: 2, stuck: discard",
                    List.of("[lay]", "[lay, {do: [add: {coins: -1}, lay], if: coins > 0, optional: yes, name: pay}]"),
            "markets: {row: 3}",
                    List.of(
                            "[take from row, lay]",
                            "[lay from row]",
                            "[{take: {from: row, only: slot <= 1 + coins}}, add: {coins: 1}, lay]"),
            "markets: {row: {size: 3, slides: yes}}, stuck: skip",
                    List.of("[choose coins from 0 to 2, lay from row]")));

    private static final List<String> PLACEMENTS = List.of(
            "match: no",
            "match: KIND",
            "wild: KIND",
            "turning: no",
            "touch: corners",
            "anywhere",
            "require: matching or first",
            "require: neighbours <= 2",
            "require: not touches mine",
            "prefer: touches theirs",
            "avoid: neighbours >= 2",
            "avoid: features where complete",
            "prefer: corners where mine",
            "{if: laid > 1, require: touches mine or touches theirs}",
            "require: all width <= 6",
            "prefer: on home",
            "avoid: touches rim",
            "most-neighbours: 3",
            "prefer: x > 0 and not touches mine",
            "require: 'ALL(rows, cells <= 5)'",
            "{kind: KIND, prefer: joins}");

    private static final List<String> SCORINGS = List.of(
            "{when: laid, points: matching - clashing}",
            "{when: complete, each: KIND, points: tiles}",
            "{when: turn, each: new rows, points: cells}",
            "{each: my GROUPS(mine), points: 'TABLE(cells, 1, 3, 6)'}",
            "{points: 'TABLE(RANK(my cells), 5, 2)'}",
            "{when: round, points: coins}",
            "{when: put, points: tokens of neighbours}",
            "{when: laid, to: others, points: around}",
            "{points: my holes + my width}",
            "{when: move, points: 'PATTERN(\"aa/a.\", mine)'}");

    private static final List<String> EVENTS = List.of(
            "{when: laid, if: neighbours >= 3, do: again}",
            "{when: turn, add: {coins: new tiles}}",
            "{when: laid, if: KIND, do: {capture: neighbours}}",
            "{when: round, if: score < 0, do: out}",
            "{when: laid, if: around > 3, do: {recall: my pieces}}",
            "{when: laid, do: {clear: tokens of neighbours}}");

    private static final List<String> ROUNDS = List.of(
            "[each-player: turn]",
            "[{each-player: turn, lowest: score}]",
            "[{each-player: turn, reverse: yes}, {for: next, do: {add: {coins: 1}}}]",
            "[{each-player: turn, lowest: laid, while: laid < 2 * round and turns < 9 * round}]");

    private static final List<String> ENDS = List.of(
            "last-round: score > 12",
            "win: ROWS(mine) where cells > 4",
            "lose: coins > 8",
            "tie: box > 3",
            "score: 30",
            "nothing-fits");

    private static String pick(List<String> among, UniformRandomProvider random) {
        return among.get(random.nextInt(among.size()));
    }

    private static String some(List<String> among, int least, UniformRandomProvider random) {
        return ListSampler.sample(random, among, 3).stream()
                .limit((long) least + random.nextInt(3))
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private static String rules(long seed) {
        UniformRandomProvider random = Seeds.stream(seed, 0);
        String[] tiles = pick(TILES, random).split(" ", -1);
        String supply = pick(List.copyOf(SUPPLIES.keySet()), random);
        String turn = pick(SUPPLIES.get(supply), random);
        return String.join(
                        "\n",
                        "tiles: " + tiles[0],
                        "players: " + (1 + random.nextInt(4)),
                        "teams: " + pick(List.of("12", "12", "2", "together"), random),
                        "board: " + pick(BOARDS, random),
                        "tokens: {stone: 3}",
                        "counters: {coins: {start: 2, min: 0}}",
                        "supply: {" + supply + (supply.isEmpty() ? "" : ", ") + "hands: {pocket: stone}}",
                        "pieces: " + pick(List.of("[]", "[claim: {name: man, count: 2, on: KIND}]"), random),
                        "round: " + pick(ROUNDS, random),
                        "turn: [" + turn
                                + pick(
                                        List.of(
                                                "",
                                                ", may put from pocket",
                                                ", may lift to pocket, may put from pocket"),
                                        random)
                                + "]",
                        "placement: " + some(PLACEMENTS, 0, random),
                        "scoring: " + some(SCORINGS, 1, random),
                        "events: " + some(EVENTS, 0, random),
                        "end: "
                                + some(ENDS, 0, random)
                                        .replaceFirst("\\[", "[turns: 14, ")
                                        .replace(", ]", "]"),
                        "winner: "
                                + pick(
                                        List.of("highest-score", "[lowest-score, highest: coins]", "{if: score > 5}"),
                                        random))
                .replace("KIND", tiles[1]);
    }

    @Test
    void everyFileIsRefusedAtItsLineOrPlaysAndReplaysWithEveryBot() throws IllegalGame {
        int played = 0;
        for (int seed = 0; seed < FILES; seed++) {
            String yaml = rules(seed);
            Game game;
            try {
                game = Games.rules(yaml).game();
            } catch (InputException refusal) {
                assertTrue(refusal.location().line() > 0, refusal.getMessage());
                continue;
            }
            played++;
            try {
                check(game, seed);
            } catch (RuntimeException | AssertionError | IllegalGame fault) {
                throw new AssertionError("seed " + seed + ": " + fault + "\n" + yaml, fault);
            }
        }
        assertTrue(played > FILES / 2, played + " played");
    }

    private static void check(Game game, int seed) throws IllegalGame {
        assertFalse(Rulebook.of(game).text().matches("(?s).*([§@$]|null).*"));
        Match random = Games.playAtRandom(game, seed, match -> {
            ConformanceTest.assertConserved(match.state());
            if (match.moveCount() % 5 == 2 && match.state().canLay()) {
                assertEachPlacementIsOfferedOrHasAReason(match.state());
            }
        });
        assertReplays(random);
        assertReplays(random.upTo(random.moveCount() / 2));
        for (Bot bot : List.of(
                Strategy.RANDOM.bot(game),
                Strategy.GREEDY.bot(game),
                Strategy.parse("mcts:3").bot(game),
                Novices.skilled(game))) {
            UniformRandomProvider chance = Seeds.stream(seed, 1);
            Match match = new Match(game, Dealer.random(chance));
            match.state().expectRandomMoves(chance);
            while (!match.state().isOver() && match.moveCount() < 12) {
                int move = bot.choose(match.state(), chance);
                assertTrue(match.state().isLegal(move));
                match.play(move);
                ConformanceTest.assertConserved(match.state());
            }
            assertReplays(match);
        }
    }

    /** The moves are found 64 cells at a time, and the reasons one placement at a time, so each checks the other. */
    private static void assertEachPlacementIsOfferedOrHasAReason(GameState state) {
        Orientation face = state.game().faces().get(Move.orientation(state.move(0)));
        Table table = state.table();
        for (int cell = 1; cell < table.cells(); cell++) {
            if (!state.isLegal(Move.place(face.index(), cell))) {
                Act act = Poses.act(state.game(), face, table.position(cell));
                assertFalse(
                        assertThrows(IllegalGame.class, () -> state.find(act))
                                .getMessage()
                                .endsWith(state.expected()),
                        act::toString);
            } else {
                assertEquals(
                        Optional.empty(),
                        Referee.whyNot(state, state.finder().conditions(), face, table.position(cell)));
            }
        }
    }

    private static void assertReplays(Match match) throws IllegalGame {
        String line = new String(RecordWriter.line(match.record()), StandardCharsets.UTF_8);
        try (RecordReader reader = new RecordReader(Source.of("record", line))) {
            assertEquals(
                    match.record(),
                    Replay.of(match.state().game(), reader.next().game()).record());
        }
    }
}
