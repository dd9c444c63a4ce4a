package org.tilewright.playtest.bots;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.batch.Seeds;
import org.tilewright.game.Dealer;
import org.tilewright.game.Game;
import org.tilewright.game.GameListener;
import org.tilewright.game.GameState;
import org.tilewright.game.Move;
import org.tilewright.game.RuleFile;
import org.tilewright.testing.Games;

/** The bots' quick ways of scoring a move agree with playing it and scoring the whole table. */
class ShortcutsTest {
    @ParameterizedTest
    @ValueSource(strings = {"carcassonne", "carcassonne-custom", "carcassonne-traders", "kingdomino"})
    void theLedgerScoresEveryMoveAsTheRulesDo(String name) {
        Game game = RuleFile.read(name).game(3);
        Changes changes = new Changes(game);
        Ledger ledger = new Ledger(game, changes);
        int[] expected = new int[3];
        int[] found = new int[3];
        UniformRandomProvider random = Seeds.stream(1, 0);
        for (int played = 0; played < 3; played++) {
            GameState state = game.start(Dealer.random(random));
            GameState tried = state.copy(Dealer.random(random));
            for (; !state.isOver(); state.play(Strategy.RANDOM.bot(game).choose(state, random))) {
                changes.begin(state.tableau());
                for (int n = 0; n < state.moveCount(); n++) {
                    changes.next();
                    tried.copyFrom(state);
                    if (tried.preview(state.move(n)) && tried.isFollowUp()) {
                        tried.preview(tried.randomMove(random));
                    }
                    tried.scoresIfEnded(expected);
                    ledger.score(tried, found, GameListener.NONE);
                    assertArrayEquals(expected, found);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "carcassonne, 2",
        "carcassonne, 4",
        "carcassonne-river-inns, 3",
        "carcassonne-custom, 2",
        "beeing-about, 3"
    })
    void anAppraisalGainsWhatTheBestClaimDoesAndLeavesTheGameAsItWas(String name, int players) {
        Game game = RuleFile.read(name).game(players);
        for (int seed = 0; seed < 4; seed++) {
            assertTrue(assertAppraisalsHold(game, seed) > 1000);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            carcassonne | road city field monastery | open             | highest-score | IF(loop, 3, 1) * passes | tiles * tiles
            carcassonne | road city field monastery | {rectangle: 7x6} | lowest-score  | cells + 1               | IF(complete, 5, cells)
            carcassonne | road city                 | {within: 6x6}    | highest-score | TABLE(tiles, 1, 4, 2)   | -tiles
            tantrix     | red blue green            | open             | highest-score | 2 * tiles               | MOD(passes, 3)
            tsuro       | path                      | {rectangle: 5x5} | highest-score | passes                  | tiles
            """)
    void appraisalsHoldInOtherGamesOfMajorities(
            String tiles, String kinds, String board, String winner, String completed, String atEnd) {
        Game game = Games.rules(String.join(
                        "\n",
                        "tiles: " + tiles,
                        "players: 4",
                        "teams: 2",
                        "board: " + board,
                        "pieces:",
                        "  - claim: {name: man, count: 3, on: " + kinds + "}",
                        "  - claim: {name: giant, count: 1, strength: 2, on: " + kinds + "}",
                        "  - claim: {name: ghost, count: 1, strength: 0, on: " + kinds + "}",
                        "scoring:",
                        "  - {when: laid, points: neighbours}",
                        "  - complete: {kind: " + kinds.split(" ", -1)[0] + ", points: '" + completed + "'}",
                        "  - end: {kind: " + kinds + ", points: '" + atEnd + "'}",
                        "winner: " + winner))
                .game();
        for (int seed = 0; seed < 3; seed++) {
            assertTrue(assertAppraisalsHold(game, seed) > 100);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiles + all tiles", "around", "tiles of neighbours", "pieces", "bag", "field"})
    void noAppraisalIsMadeWherePayDependsOnMoreThanItSees(String points) {
        Game game = Games.rules("tiles: carcassonne\npieces: [claim: {count: 3, on: city}]\nwinner: highest-score\n"
                        + "scoring: [end: {kind: city, points: '" + points + "'}]")
                .game();
        assertFalse(new Appraisal(game, null).suits(game.start((supply, drawable) -> 0)));
    }

    /** A tile that is only pencilled in is not yet the last one, nor counted as laid. */
    @ParameterizedTest
    @ValueSource(strings = {"DISTANCE(last)", "MOD(laid, 2) * neighbours"})
    void noGlanceIsTakenAtWhatOnlyLayingTheTileChanges(String points) {
        Game game = Games.rules(
                        "tiles: carcassonne\nwinner: highest-score\nscoring: [laid: {points: '" + points + "'}]")
                .game();
        assertFalse(new Glance(game).seesAnything());
    }

    /** Plays a game and holds each appraisal to playing the move on a copy. It returns how many there were. */
    static int assertAppraisalsHold(Game game, long seed) {
        Appraisal appraisal = new Appraisal(game, null);
        UniformRandomProvider random = Seeds.stream(seed, 0);
        GameState state = game.start(Dealer.random(random));
        GameState untouched = state.copy(Dealer.random(random));
        int[] before = new int[game.players()];
        int checked = 0;
        while (!state.isOver()) {
            int mover = state.player();
            boolean suits = appraisal.suits(state) && !state.isFollowUp();
            untouched.copyFrom(state);
            untouched.scoresIfEnded(before);
            appraisal.begin(state);
            for (int n = 0; suits && n < state.moveCount(); n++, checked++) {
                List<double[]> ways = gains(untouched, state.move(n), before);
                double most =
                        ways.stream().mapToDouble(gains -> gains[mover]).max().orElseThrow();
                List<double[]> best =
                        ways.stream().filter(gains -> gains[mover] == most).toList();
                appraisal.weigh(state, state.move(n));
                assertArrayEquals(best.get(0), appraisal.gains(), 0);
                assertEquals(best.size(), appraisal.equalClaims());
            }
            // Pieces are kept back, so that there are claims to weigh late in the game too.
            boolean declines = state.isFollowUp() && random.nextInt(3) > 0;
            state.play(declines ? state.move(state.moveCount() - 1) : state.randomMove(random));
        }
        return checked;
    }

    /** For each way of claiming after a placement, what each player gains if the game is scored then. */
    private static List<double[]> gains(GameState state, int move, int[] before) {
        GameState moved = state.copy((supply, drawable) -> 0);
        boolean asks = moved.preview(move) && moved.isFollowUp();
        List<double[]> ways = new ArrayList<>();
        for (int claim = 0; claim < (asks ? moved.moveCount() : 1); claim++) {
            GameState claimed = asks ? moved.copy((supply, drawable) -> 0) : moved;
            if (asks) {
                claimed.preview(claimed.move(claim));
            }
            int[] after = new int[before.length];
            claimed.scoresIfEnded(after);
            ways.add(IntStream.range(0, after.length)
                    .mapToDouble(
                            seat -> (after[seat] - before[seat]) * state.game().scoreSign() + 0.0)
                    .toArray());
        }
        return ways;
    }

    @Test
    void aGlanceSeesWhatATileScoresAsItIsLaid() {
        Game game = RuleFile.read("beeing-about").game();
        Glance glance = new Glance(game);
        assertTrue(glance.seesAllButFeatures());
        UniformRandomProvider random = Seeds.stream(2, 0);
        GameState state = game.start(Dealer.random(random));
        while (!state.isOver()) {
            int seat = state.player();
            int move = Strategy.RANDOM.bot(game).choose(state, random);
            glance.begin(state);
            for (int n = 0; n < state.placements().count(); n++) {
                glance.gain(state, state.move(n));
            }
            int expected = state.score(seat) + (Move.isPlacement(move) ? glance.gain(state, move) : 0);
            state.play(move);
            assertEquals(expected, state.score(seat));
        }
        assertFalse(new Glance(RuleFile.read("carcassonne-traders").game()).seesAllButFeatures());
    }
}
