package org.tilewright.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.batch.Seeds;
import org.tilewright.testing.Games;

/** Regions of terrain are those that a flood fill finds, however many tiles are laid between two looks at them. */
class RegionsTest {
    private static final int SIDES = 4;

    @ParameterizedTest
    @ValueSource(strings = {"{rectangle: 7x5}", "{mask: [xxxxxx, xx.xxx, xxxxxx, .xxxx.]}", "open"})
    void agreeWithAFloodFill(String board) {
        Game game = Games.rules("{tiles: kingdomino, placement: {match: no}, board: " + board
                        + ", scoring: {points: my cells}, winner: highest-score}")
                .game();
        for (int pause = 1; pause <= 12; pause++) {
            UniformRandomProvider random = Seeds.stream(3, pause);
            GameState state = game.start(Dealer.random(random));
            for (int move = 1; !state.isOver(); move++) {
                state.play(state.randomMove(random));
                if (move % pause == 0 || state.isOver()) {
                    check(state.table(), state.features());
                }
            }
            assertTrue(state.table().covered() > 12);
        }
    }

    private static void check(Table table, Features features) {
        IntStream.range(0, table.cells()).filter(table::hasTile).forEach(cell -> {
            List<Integer> region = flood(table, cell);
            int root = features.root(features.segment(cell, 0));
            assertEquals(region.size(), features.size(root));
            assertEquals(
                    region.stream()
                            .flatMapToInt(member -> neighbours(table, member))
                            .filter(table::isSpace)
                            .count(),
                    features.openLinks(root));
            assertEquals(
                    neighbours(table, cell).anyMatch(other -> !table.isSpace(other) && !region.contains(other)),
                    features.isStopped(features.segment(cell, 0)));
        });
    }

    private static List<Integer> flood(Table table, int start) {
        int kind = table.face(start).kindOf(0);
        List<Integer> region = new ArrayList<>(List.of(start));
        for (int n = 0; n < region.size(); n++) {
            neighbours(table, region.get(n))
                    .filter(cell -> table.hasTile(cell) && table.face(cell).kindOf(0) == kind && !region.contains(cell))
                    .forEach(region::add);
        }
        return region;
    }

    private static IntStream neighbours(Table table, int cell) {
        return IntStream.range(0, SIDES).map(side -> table.neighbour(cell, side));
    }
}
