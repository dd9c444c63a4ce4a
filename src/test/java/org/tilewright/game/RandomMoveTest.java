package org.tilewright.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.batch.Seeds;
import org.tilewright.testing.Games;

/** Random moves are uniform although the legal ones are not counted, also where the move is the one that showed there was any. */
class RandomMoveTest {
    private static final int DRAWS_EACH = 60;

    @ParameterizedTest
    @CsvSource({
        "trax, 9, true",
        "trax, 9, false",
        "tantrix, 7, true",
        "qwirkle, 6, true",
        "blokus-duo, 0, true",
        "blokus-duo, 7, true",
        "blokus-duo, 21, true",
        "blokus, 30, true"
    })
    void eachLegalMoveIsAsLikelyAsAnother(String name, int played, boolean expected) {
        assertUniform(RuleFile.read(name).game(), played, expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{rectangle: 7x5}", "{within: 5x4}", "{mask: [xxxxxx, xx.xxx, xxxxxx, .xxxx.]}", "open"})
    void soIsEachPlaceForShapesThatMustTouch(String board) {
        Game game = Games.rules("{tiles: kingdomino, supply: {hand: 3}, placement: {match: no}, board: " + board
                        + ", scoring: {points: my cells}, winner: highest-score}")
                .game();
        assertEquals(Counting.QUICK, game.counting());
        assertUniform(game, 2, true);
    }

    private static void assertUniform(Game game, int played, boolean expected) {
        UniformRandomProvider random = Seeds.stream(5, 0);
        GameState before = game.start(Dealer.random(random));
        for (int n = 0; n < played; n++) {
            before.play(before.randomMove(random));
        }
        int last = before.randomMove(random);
        GameState state = before.copy((supply, drawable) -> 0);
        state.play(last);
        Map<Integer, Integer> counts = new HashMap<>();
        IntStream.range(0, state.moveCount()).forEach(n -> counts.put(state.move(n), 0));
        int moves = counts.size();
        assertTrue(moves > 2);
        state.expectRandomMoves(expected ? random : null);
        for (int n = 0; n < DRAWS_EACH * moves; n++) {
            state.copyFrom(before);
            state.play(last);
            counts.merge(state.randomMove(random), 1, Integer::sum);
        }
        assertEquals(moves, counts.size());
        double spread = counts.values().stream()
                .mapToDouble(count -> Math.pow(count - DRAWS_EACH, 2) / DRAWS_EACH)
                .sum();
        assertTrue(spread < ChiSquaredDistribution.of(moves - 1).inverseCumulativeProbability(0.999), "" + counts);
    }
}
