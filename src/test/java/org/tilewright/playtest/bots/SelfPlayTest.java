package org.tilewright.playtest.bots;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.batch.Seeds;
import org.tilewright.game.Dealer;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.RuleFile;

/** Even a tenth of the usual practice beats greedy, in games whose best moves score nothing at once. */
class SelfPlayTest {
    private static Training practise(Game game, int part) {
        return new SelfPlay(game, SelfPlay.EFFORT / part, () -> false).run(percent -> {});
    }

    @ParameterizedTest
    @ValueSource(strings = {"carcassonne", "kingdomino", "blokus-duo", "take-it-easy"})
    void beatsGreedy(String name) {
        Game game = RuleFile.read(name).game(2);
        Bot skilled = new SkilledBot(game, practise(game, 10).lesson(), null);
        Bot greedy = Strategy.GREEDY.bot(game);
        UniformRandomProvider random = Seeds.stream(3, 0);
        int wins = 0;
        for (int n = 0; n < 40; n++) {
            GameState state = game.start(Dealer.random(random));
            while (!state.isOver()) {
                state.play((state.player() == n % 2 ? skilled : greedy).choose(state, random));
            }
            wins += state.payoff(n % 2) > 0 ? 1 : 0;
        }
        // An equal wins this many less than once in fifty times.
        assertTrue(wins >= 27, wins + " of 40");
    }

    @Test
    void learnsTheSameEveryTimeAndThatFollowersAreWorthKeeping() {
        Training training = practise(RuleFile.read("carcassonne").game(), 20);
        assertEquals(
                training.worths(),
                practise(RuleFile.read("carcassonne").game(), 20).worths());
        assertEquals("a follower in hand", training.worths().get(0).name());
        assertTrue(training.worths().get(0).halfway() > 1);
    }
}
