package org.tilewright.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tilewright.game.text.Rulebook;
import org.tilewright.io.InputException;
import org.tilewright.testing.Games;
import org.tilewright.testing.Sitting;

/** Rules as a designer would first type them either mean what they seem to, or are refused. */
class MeaningTest {
    private static final Map<String, String> BASE =
            Map.of("tiles", "carcassonne", "scoring", "{laid: {points: 0}}", "winner", "highest-score");

    /** Sections stand between semicolons. */
    private static Game game(String sections) {
        StringBuilder text = new StringBuilder("\n" + sections.replace("; ", "\n") + "\n");
        BASE.forEach((key, value) -> text.append(text.indexOf("\n" + key + ":") < 0 ? key + ": " + value + "\n" : ""));
        return Games.rules(text.toString()).game();
    }

    private static GameState played(String sections) {
        return Games.playAtRandom(game(sections), 1, match -> {}).state();
    }

    /** Each game lasts two rounds, so that its scores can be counted on one hand. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            4 | 4 | supply: {hand: 3}; turn: lay 2 tiles; scoring: {points: laid}
            2 | 2 | supply: {markets: {row: 3}}; turn: [take 2 from row, lay it]; scoring: {points: hand}
            6 | 6 | counters: [coins]; turn: [lay a tile, add 3 to coins]; scoring: {points: coins}
            3 | 3 | counters: [coins]; setup: add 1 to coins; round: [each-player: turn, add 1 to coins]; scoring: {points: coins}
            2 | 2 | tokens: {sheep: 3}; supply: {hands: {pen: sheep}}; turn: [lay, put]; scoring: {points: my sheep}
            4 | 2 | supply: {hand: 3}; turn: [lay, {lay: , if: seat = 2}]; scoring: {points: tiles of others}
            68 | 68 | tiles: tsuro; supply: {hand: all}; scoring: {points: hand of players + 2}
            2 | 2 | supply: {hand: 1, markets: {row: 3}}; turn: [lay, take]; scoring: {when: move, points: cells}
            2 | 0 | turn: {lay: , if: seat = 1}; scoring: {when: turn, points: cells}
            8 | 0 | turn: [{lay: , if: seat = 1}, score: sides where filled]
            2 | 0 | supply: {markets: {row: 3}}; turn: [{take: {only: seat = 1}}, score: taken, {lay: , if: seat = 1}]
            2 | 6 | events: {when: laid, do: {score: 1, if: seat = 1, else: {score: 3}}}
            5 | 9 | define: {twice(n): 2 * n}; scoring: {points: twice(twice(seat)) + 1}
            7 | 7 | scoring: {points: "PRIZE(laid, 10, 4, 1)"}
            0 | 10 | scoring: {points: "PRIZE(seat - 1, 10, 4)"}
            3 | 3 | scoring: {points: "NTH(3, 7, seat, 3, 1)"}
            12 | 12 | tiles: kingdomino; placement: {match: no}; scoring: {when: laid, points: sides}
            12 | 12 | tiles: tantrix; scoring: {when: laid, points: CHAIN(sides)}
            5 | 5 | supply: {hand: {size: 7, refill: no}}; scoring: {points: hand}
            3 | 3 | events: {when: laid, do: draw 2}; scoring: {points: hand}
            4 | 4 | scoring: {when: laid, points: {2: 2, 3..6: 9}}
            """)
    void scoresAsItReads(int first, int second, String sections) {
        GameState state = played(sections + "; end: {rounds: 2}");
        assertEquals(List.of(first, second), List.of(state.score(0), state.score(1)));
    }

    @Test
    void savingUpIsNotTheEndOfTheGameButSavingForEverIs() {
        String saving = "counters: [coins]; turn: [add 1 to coins, {do: [lay, set coins to 0], if: coins = 5}]";
        assertEquals("no tile was left", played(saving).outcome());
        GameState idle = played(saving.replace("= 5", "< 0"));
        assertEquals(List.of(200, "100 rounds passed with no tile laid"), List.of(idle.turns(), idle.outcome()));
    }

    @Test
    void inAPlacementTheLastTileIsTheOneBefore() throws IllegalGame {
        Sitting table = new Sitting(
                game("tiles: qwirkle; placement: {if: not first, require: touches last}"),
                "red-star red-cross red-circle");
        table.lay("red-star", 0, 0, 0).lay("red-cross", 1, 0, 0);
        assertEquals(3, table.state().moveCount());
        assertThrows(IllegalGame.class, () -> table.lay("red-circle", 0, 1, 0));
    }

    @Test
    void aFormulaTooDeepToWorkOutIsRefused() {
        String deep = "define: {f(x): x" + "+1".repeat(200) + "}; scoring: {points: " + "f(".repeat(11) + "seat"
                + ")".repeat(11) + "}";
        assertTrue(assertThrows(InputException.class, () -> game(deep))
                .getMessage()
                .contains("operations deep"));
    }

    @Test
    void aNamedFormulaIsToldInTheDesignersWords() {
        Game game = game(
                "define: {crowded(n): {is: neighbours >= n, says: it is hemmed in on $n sides}}; scoring: {when: laid, if: crowded(3), points: 1}");
        assertTrue(Rulebook.of(game).text().contains("it is hemmed in on 3 sides"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            not bag                           | the bag is empty
            not (bag where city)              | there is no tile in the bag that has a city
            SUM(players, hand) = 0            | no player has a tile in their hand
            round >= 3                        | round 3 has been reached
            RANK(score) <> 1                  | another player beats your score
            corners where mine                | it meets a tile of yours at a corner
            ROWS(mine) where cells > 4        | it has a row of your tiles that has more than 4 cells
            neighbours where city and x > 2   | it touches a tile that has a city and whose column is more than 2
            PATTERN("aaa/aaa", mine and city) | it has a block of 3 by 2 cells in which each cell is yours and each cell has a city
            """)
    void aConditionIsToldPlainlyAndWhole(String formula, String words) {
        String text = Rulebook.of(game("supply: {hand: 3}; scoring: {when: laid, if: '" + formula + "', points: 1}"))
                .text();
        assertTrue(text.contains("if " + words + ", you score"), text);
    }

    @Test
    void aGameInWhichNoOneGetsATurnSaysSo() {
        assertEquals(
                "no one took a turn for 100 rounds",
                played("round: {each-player: turn, while: laid < 3}").outcome());
    }

    @Test
    void aConditionOnTheHandIsNotToldOfTheTileJustLaid() {
        Game game = game("supply: {hand: 3}; turn: [lay, {again: yes, if: \"ANY(hand, pennant > cells)\"}]");
        assertFalse(
                Rulebook.of(game).text().contains("just laid"),
                Rulebook.of(game).text());
    }

    @Test
    void shapesAndLabelsAreAsDrawn() throws IllegalGame {
        String rules = "tiles: qwirkle; players: 1; supply: {hand: 5}; scoring: {points: \"%s\"}";
        Map<String, Integer> expected = Map.of(
                "PATTERN('aa', colour)",
                2,
                "PATTERN('aa', filled)",
                4,
                "LARGEST(DIAGONALS(filled), cells)",
                3,
                "DIAGONALS(colour) where cells = 2 and direction = falling",
                1,
                "COUNT(GROUPS(colour), colour = blue)",
                1,
                "COUNT(tiles, colour of neighbours = red)",
                2,
                "sides",
                20,
                "sides of GROUPS(filled)",
                12);
        for (Map.Entry<String, Integer> formula : expected.entrySet()) {
            // A staircase of three red tiles, a blue one and a green one.
            Sitting table = new Sitting(
                    game(rules.formatted(formula.getKey())), "red-star red-cross red-circle blue-star green-star");
            table.lay("red-star", 0, 0, 0).lay("red-cross", 1, 0, 0).lay("red-circle", 1, 1, 0);
            table.lay("blue-star", 2, 1, 0).lay("green-star", 2, 2, 0);
            assertEquals(List.of(formula.getValue()), table.standings(), formula.getKey());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Write 'neighbours = 2 or neighbours = 3' | placement: {avoid: neighbours = 2 or 3}
            write 'colour of this'       | tiles: qwirkle; placement: {require: "ALL(neighbours, colour = colour)"}
            write 'colour of this'       | tiles: qwirkle; placement: {require: "ALL(neighbours, colour = my colour)"}
            Write 'on corner'            | board: {rectangle: 5x5, areas: {corner: 0 0}}; placement: {avoid: corner}
            Write 'touches rim'          | board: {rectangle: 5x5}; placement: {avoid: on rim}
            Write 'filled of north'      | placement: {avoid: north}
            'kind of north = city'       | placement: {avoid: north = city}
            'seat of owner = 1'          | placement: {avoid: neighbours where owner = 1}
            write just 'monastery'       | placement: {avoid: kind = monastery}
            'if: not first'              | placement: {require: neighbours >= 2}
            ALL(cells, filled)           | board: {rectangle: 5x5}; scoring: {when: laid, each: lines, if: filled, points: 1}
            every player would score     | scoring: {points: pennant}
            the same for every player    | scoring: {points: RANK(pennant)}
            BEFORE is for rules of place | scoring: {when: laid, points: BEFORE(neighbours)}
            'id = id of taken'           | supply: {markets: {row: 3}}; turn: [take, lay: {only: it = taken}]
            no step lays a tile          | supply: {markets: {row: 3}}; turn: take
            no one takes a turn          | round: turn
            players go in one order      | round: {each-player: turn, lowest: score, highest: laid}
            a 'name' of its own          | turn: {one-of: [{name: go, do: lay}, {name: go, do: draw}]}
            the rest means nothing       | tokens: {ram: 1, ewe: 1}; supply: {hands: {pen: tokens}}; turn: [lay, put ram from pen]
            write 'colour of last'       | tiles: qwirkle; turn: [lay, lay: {only: colour = colour of this}]
            write 'tiles where mine'     | tiles: qwirkle; scoring: {each: GROUPS(colour), points: my tiles}
            more than 5000 parts         | define: {f(x): f(x+x+x+x+x+x+x+x)}; scoring: {when: laid, points: f(1)}
            by means of itself           | define: {more: {do: more}}; events: {when: laid, do: more}
            can only give points         | counters: [coins]; scoring: {do: add 1 to coins}
            already a counter            | counters: [coins]; define: {bank: {counters: [coins]}}; use: bank
            """)
    void isRefusedWithWhatWasProbablyMeant(String advice, String sections) {
        String message =
                assertThrows(InputException.class, () -> game(sections)).getMessage();
        assertTrue(message.contains(advice) && message.matches("(?s)rules.yaml:\\d+:\\d+: .*"), message);
    }
}
