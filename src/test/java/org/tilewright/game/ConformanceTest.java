package org.tilewright.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tilewright.batch.Seeds;
import org.tilewright.game.record.Award;
import org.tilewright.game.record.GameRecord;
import org.tilewright.game.record.Match;
import org.tilewright.game.record.RecordReader;
import org.tilewright.game.record.RecordWriter;
import org.tilewright.game.record.Replay;
import org.tilewright.grid.Cell;
import org.tilewright.grid.Region;
import org.tilewright.io.Shelf;
import org.tilewright.io.Source;
import org.tilewright.testing.Games;

/** What must hold for every shipped rule file, with the fewest and the most players. */
class ConformanceTest {
    private static final int GAMES = 4;

    static Stream<Object[]> games() {
        return Shelf.RULES.names().stream().flatMap(name -> {
            RuleFile rules = RuleFile.read(name);
            return IntStream.of(rules.players().least(), rules.players().most())
                    .distinct()
                    .mapToObj(players -> new Object[] {Named.of(name + " for " + players, rules.game(players))});
        });
    }

    @ParameterizedTest
    @MethodSource("games")
    void endsByItsOwnRulesAndConservesTilesAndPieces(Game game) {
        for (int seed = 0; seed < GAMES; seed++) {
            Match match = Games.playAtRandom(game, seed, position -> {
                assertConserved(position.state());
                assertEquals(position.state().isOver(), position.state().moveCount() == 0);
            });
            assertFalse(
                    match.state().outcome().contains("Tilewright"),
                    match.state().outcome());
            for (int seat = 0; seat < game.players(); seat++) {
                int player = seat;
                assertEquals(
                        match.state().score(seat),
                        match.awards().stream()
                                .filter(a -> a.player() == player)
                                .mapToInt(Award::points)
                                .sum());
            }
        }
    }

    static void assertConserved(GameState state) {
        Game game = state.game();
        int[] copies = new int[game.items().size()];
        int[] expected = new int[copies.length];
        int designs = game.tiles().tiles().size();
        for (int seat = 0; seat < game.players(); seat++) {
            for (int index = 0; index < game.supply().zones().size(); index++) {
                Zone zone = game.supply().zone(index);
                if (seat == 0 || zone.own()) {
                    zone.items().forEach(item -> expected[item]++);
                    state.supply().items(index, seat).stream().forEach(item -> copies[item]++);
                }
            }
            Table table = state.tableau(seat).table();
            if (seat < game.tables()) {
                IntStream.range(game.supply().starts().size(), table.tiles())
                        .forEach(n -> copies[table.face(table.laid(n)).tile()]++);
                IntStream.range(0, table.cells())
                        .map(table::token)
                        .filter(token -> token >= 0)
                        .forEach(token -> copies[designs + token]++);
            }
            Claims claims = state.tableau(seat).claims();
            for (int piece = 0; piece < game.pieces().size(); piece++) {
                int standing = 0;
                for (int n = 0; n < claims.count(); n++) {
                    standing += claims.player(n) == seat && claims.piece(n) == piece ? 1 : 0;
                }
                assertEquals(game.pieces().get(piece).count(), standing + claims.stock(seat, piece));
            }
        }
        if (!game.supply().unlimited() && !game.laysCopies()) {
            assertArrayEquals(expected, copies);
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void copiesPlayAlikeAndLeaveTheOriginalAlone(Game game) {
        GameRecord undisturbed = Games.playAtRandom(game, 1, match -> {}).record();
        UniformRandomProvider[] random = new UniformRandomProvider[1];
        Dealer dealer = (supply, drawable) -> random[0].nextInt(drawable);
        GameState reused = game.start((supply, drawable) -> 0).copy(dealer);
        Match copied = Games.playAtRandom(game, 1, match -> {
            reused.copyFrom(match.state());
            List<String> endings = new ArrayList<>();
            for (GameState copy : List.of(reused, match.state().copy(dealer))) {
                random[0] = Seeds.stream(7, match.moveCount());
                copy.redealHidden();
                playOut(copy, random[0]);
                endings.add(copy.winners() + " " + copy.score(0) + " "
                        + copy.table().tiles() + " " + copy.turns());
            }
            assertEquals(endings.get(0), endings.get(1));
        });
        assertEquals(undisturbed, copied.record());
    }

    private static void playOut(GameState state, UniformRandomProvider random) {
        while (!state.isOver()) {
            state.play(state.move(random.nextInt(state.moveCount())));
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void aRecordReplaysToItselfWhereverItIsBrokenOff(Game game) throws IllegalGame {
        for (int seed = 0; seed < GAMES; seed++) {
            Match whole = Games.playAtRandom(game, seed, match -> {});
            for (Match match : List.of(whole, whole.upTo(whole.moveCount() * seed / GAMES))) {
                try (RecordReader reader =
                        new RecordReader(Source.of("record", new String(RecordWriter.line(match.record()), UTF_8)))) {
                    GameRecord read = reader.next().game();
                    assertEquals(match.record(), read);
                    assertEquals(read, Replay.of(game, read).record());
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void aGraphRefereeFindsTheSameFeatures(Game game) {
        for (int seed = 0; seed < GAMES; seed++) {
            Games.playAtRandom(game, seed, match -> {
                if (match.moveCount() % 25 == 0 || match.state().isOver()) {
                    assertSameFeatures(match.state());
                }
            });
        }
    }

    private static void assertSameFeatures(GameState state) {
        SlowTable slow = SlowTable.of(state);
        Set<Cell> tiles = Set.copyOf(slow.faces().keySet());
        state.game()
                .board()
                .ifPresent(board -> board.printed().forEach((cell, face) -> {
                    if (!board.coverable().contains(cell)) {
                        slow.faces().put(cell, face);
                    }
                }));
        tiles.forEach(cell -> assertTrue(!state.game().surface().matching().all()
                || slow.matches(cell, slow.faces().get(cell))));
        Features features = state.features();
        Set<Integer> seen = new HashSet<>();
        for (Set<SlowTable.Part> feature : slow.features()) {
            List<Integer> roots = feature.stream()
                    .map(part -> features.root(features.segment(
                            state.table().cellAt(part.cell().x(), part.cell().y()), part.feature())))
                    .distinct()
                    .toList();
            assertEquals(1, roots.size(), "the engine splits a feature");
            assertTrue(seen.add(roots.get(0)), "the engine joins two features");
            Optional<Region> bounds = state.game().surface().region();
            assertEquals(
                    slow.ends(feature).stream()
                            .noneMatch(end -> !slow.has(end)
                                    && bounds.map(region -> region.contains(end))
                                            .orElse(true)),
                    features.isClosed(roots.get(0)));
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void playingAllocatesNothing(Game game) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        GameState state = game.start((supply, drawable) -> 0);
        long allocated = -1;
        // Arrays grow in the first game, and Java makes a class for each formula once it has been used often.
        for (int sameGameAgain = 0; sameGameAgain < 20 && allocated != 0; sameGameAgain++) {
            UniformRandomProvider random = Seeds.stream(3, 0);
            Dealer dealer = Dealer.random(random);
            long before = threads.getCurrentThreadAllocatedBytes();
            state.restart(dealer, GameListener.NONE);
            playOut(state, random);
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertEquals(0, allocated);
    }

    @Test
    void noGameIsNamedInTheEngine() throws IOException {
        Pattern names = Pattern.compile(
                "(?i)beeing|carcassonne|tantrix|tsuro|kingdomino|blokus|qwirkle|cascadia|metro|\\btrax");
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/org/tilewright"))) {
            List<Path> engine = files.filter(file ->
                            file.toString().replace('\\', '/').matches(".*/tilewright/(game|playtest)/.*\\.java"))
                    .toList();
            assertTrue(engine.size() > 50);
            for (Path file : engine) {
                assertFalse(names.matcher(Files.readString(file)).find(), file::toString);
            }
        }
    }
}
