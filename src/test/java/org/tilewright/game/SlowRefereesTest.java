package org.tilewright.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.Pseudograph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tilewright.batch.Batch;
import org.tilewright.batch.Seeds;
import org.tilewright.game.record.Match;
import org.tilewright.game.record.Turn;
import org.tilewright.grid.Cell;
import org.tilewright.grid.Region;
import org.tilewright.grid.Shape;
import org.tilewright.io.Location;
import org.tilewright.playtest.bots.Strategy;
import org.tilewright.playtest.runs.Lineup;
import org.tilewright.playtest.runs.Plan;
import org.tilewright.playtest.runs.Simulation;
import org.tilewright.playtest.runs.Summary;
import org.tilewright.testing.Games;
import org.tilewright.tile.Face;
import org.tilewright.tile.Tile;

/** Shipped games against referees that know one game each and share no logic with the engine. */
class SlowRefereesTest {
    private static Game game(String name, int players) {
        return RuleFile.read(name).game(players);
    }

    /** The groups of cells that are joined side to side. */
    static List<Set<Cell>> groups(Shape shape, Collection<Cell> cells) {
        Graph<Cell, DefaultEdge> graph = new Pseudograph<>(DefaultEdge.class);
        cells.forEach(graph::addVertex);
        for (Cell a : cells) {
            cells.stream().filter(b -> shape.distance(a, b) == 1).forEach(b -> graph.addEdge(a, b));
        }
        return new ConnectivityInspector<>(graph).connectedSets();
    }

    private static Set<Cell> offered(GameState state, String tile) {
        return IntStream.range(0, state.placements().count())
                .mapToObj(n -> state.act(state.move(n)))
                .filter(act -> act.item().equals(tile))
                .map(Act::cell)
                .collect(Collectors.toSet());
    }

    @Test
    void hexEndsWithTheFirstChainBetweenAPlayersEdges() {
        for (int seed = 0; seed < 6; seed++) {
            Match match = Games.playAtRandom(game("hex", 2), seed, position -> {});
            List<Turn> turns = match.turns();
            int last = turns.get(turns.size() - 1).player();
            assertTrue(joinsEdges(turns, last));
            assertFalse(joinsEdges(turns.subList(0, turns.size() - 1), last) || joinsEdges(turns, 1 - last));
            assertEquals(1 << last, match.state().winners());
            IntStream.range(0, turns.size())
                    .forEach(n ->
                            assertEquals(121 - n, turns.get(n).seen().legal().orElseThrow()));
        }
    }

    private static boolean joinsEdges(List<Turn> turns, int seat) {
        ToIntFunction<Cell> along = seat == 0 ? Cell::y : Cell::x;
        return groups(
                        Shape.HEX,
                        turns.stream()
                                .filter(turn -> turn.player() == seat)
                                .map(turn -> turn.act().cell())
                                .toList())
                .stream()
                .anyMatch(group -> group.stream().mapToInt(along).distinct().count() == 11);
    }

    /** A train that leaves a station: where it ends up, and how many passes it made. */
    private record Ride(Cell end, int passes) {}

    private static Ride ride(SlowTable table, Cell from, int entry) {
        Cell cell = from;
        int passes = 0;
        for (int port = entry; table.has(cell); passes++) {
            Face face = table.faces().get(cell);
            int exit = Long.numberOfTrailingZeros(
                    face.features().get(face.featureAt(port)).ports() & ~(1L << port));
            cell = table.across(cell, exit);
            port = table.frame().facing(exit);
        }
        return new Ride(cell, passes);
    }

    private static boolean isCentral(Cell cell) {
        return (cell.x() == 3 || cell.x() == 4) && (cell.y() == 3 || cell.y() == 4);
    }

    private static boolean isOutside(Cell cell) {
        return cell.x() < 0 || cell.y() < 0 || cell.x() > 7 || cell.y() > 7;
    }

    /** The ride from each station, clockwise from the middle of the north side. */
    private static List<Ride> rides(SlowTable table) {
        return IntStream.range(4, 36)
                .mapToObj(n -> {
                    int side = n / 8 % 4;
                    int along = n % 8;
                    Cell first = List.of(
                                    new Cell(along, 0),
                                    new Cell(7, along),
                                    new Cell(7 - along, 7),
                                    new Cell(0, 7 - along))
                            .get(side);
                    return ride(table, first, 2 * side);
                })
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5})
    void metroScoresEachStationsTrackAndAvoidsShortOnes(int players) {
        Game game = game("metro", players);
        Games.playAtRandom(game, players, match -> {
            GameState state = match.state();
            SlowTable table = SlowTable.of(state);
            int[] scores = new int[players];
            List<Ride> rides = rides(table);
            for (int station = 0; station < 32 - 32 % players; station++) {
                Ride ride = rides.get(station);
                scores[station % players] +=
                        ride.passes() * (isCentral(ride.end()) ? 2 : isOutside(ride.end()) ? 1 : 0);
            }
            assertEquals(IntStream.of(scores).boxed().toList(), match.runningScores());
            if (state.isOver()) {
                assertEquals(60, table.faces().size());
                return;
            }
            Tile tile = SlowTable.hand(state).get(0);
            Set<Cell> free = Region.rectangle(Shape.SQUARE, 8, 8).cells().stream()
                    .filter(cell -> !table.has(cell)
                            && !isCentral(cell)
                            && table.around(cell).stream().anyMatch(next -> table.has(next) || isOutside(next)))
                    .collect(Collectors.toSet());
            Set<Cell> good = free.stream()
                    .filter(cell -> shortRides(table.with(cell, tile.face())) == shortRides(table))
                    .collect(Collectors.toSet());
            assertEquals(good.isEmpty() ? free : good, offered(state, tile.id()));
        });
    }

    private static long shortRides(SlowTable table) {
        return rides(table).stream()
                .filter(ride -> ride.passes() == 1 && isOutside(ride.end()))
                .count();
    }

    private static List<Cell> line(Map<Cell, String> tiles, Cell through, Cell step) {
        Cell first = through;
        while (tiles.containsKey(first.minus(step))) {
            first = first.minus(step);
        }
        return Stream.iterate(first, tiles::containsKey, step::plus).toList();
    }

    private static List<List<Cell>> lines(Map<Cell, String> tiles, Cell through) {
        return List.of(line(tiles, through, new Cell(1, 0)), line(tiles, through, new Cell(0, 1)));
    }

    private static boolean mayLay(Map<Cell, String> before, List<Cell> thisTurn, Cell cell, String id) {
        Map<Cell, String> tiles = new HashMap<>(before);
        tiles.put(cell, id);
        return lines(tiles, cell).stream().anyMatch(line -> line.containsAll(thisTurn))
                && lines(tiles, cell).stream()
                        .map(line -> line.stream().map(tiles::get).toList())
                        .allMatch(ids -> Set.copyOf(ids).size() == ids.size()
                                && IntStream.range(0, 2)
                                        .anyMatch(part -> ids.stream()
                                                        .map(name -> name.split("-", -1)[part])
                                                        .distinct()
                                                        .count()
                                                == 1));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4})
    void qwirkleAllowsAndScoresLines(int players) {
        Game game = game("qwirkle", players);
        UniformRandomProvider random = Seeds.stream(players, 0);
        GameState state = game.start(Dealer.random(random));
        Map<Cell, String> tiles = new HashMap<>();
        List<Cell> thisTurn = new ArrayList<>();
        int[] scores = new int[players];
        while (!state.isOver()) {
            int seat = state.player();
            int turn = state.turns();
            Set<Cell> frontier = SlowTable.of(state).frontier();
            for (Tile tile : SlowTable.hand(state)) {
                assertEquals(
                        frontier.stream()
                                .filter(cell -> mayLay(tiles, thisTurn, cell, tile.id()))
                                .collect(Collectors.toSet()),
                        offered(state, tile.id()));
            }
            int move = state.canLay() && random.nextInt(8) > 0
                    ? state.move(random.nextInt(state.placements().count()))
                    : state.randomMove(random);
            if (Move.isPlacement(move)) {
                tiles.put(state.act(move).cell(), state.act(move).item());
                thisTurn.add(state.act(move).cell());
            }
            state.play(move);
            if (state.turns() > turn) {
                scores[seat] += thisTurn.stream()
                        .flatMap(cell -> lines(tiles, cell).stream())
                        .distinct()
                        .mapToInt(line -> line.size() == 1 ? 0 : line.size() == 6 ? 12 : line.size())
                        .sum();
                scores[seat] += (tiles.size() == 1 && !thisTurn.isEmpty() ? 1 : 0)
                        + (state.supply().handSize(seat) == 0 ? 6 : 0);
                assertEquals(state.supply().handSize(seat) == 0, state.isOver());
                assertEquals(scores[seat], state.score(seat));
                thisTurn.clear();
            }
        }
        assertTrue(tiles.size() > 80);
    }

    @ParameterizedTest
    @CsvSource({"3, yellow", "4, red"})
    void discoveryIsWonByOneLoopThroughEveryTile(int size, String colour) {
        Game game = RuleFile.read("tantrix-discovery")
                .with("size", "" + size, Location.of("test"))
                .game();
        GameState start = game.start((supply, drawable) -> 0);
        start.play(start.move(0));
        assertTrue(wins(start, size, colour) > 0);
    }

    /** Tries every way to go on that keeps the tiles close, and counts the wins. */
    private static int wins(GameState state, int size, String colour) {
        if (state.isOver()) {
            SlowTable table = SlowTable.of(state);
            boolean loop = table.features().stream()
                    .anyMatch(path -> table.kind(path).equals(colour)
                            && path.size() == size
                            && table.ends(path).isEmpty());
            assertEquals(loop ? 1 : -1, state.payoff(0));
            return loop ? 1 : 0;
        }
        int wins = 0;
        for (int n = 0; n < state.moveCount(); n++) {
            if (state.table().tiles() < 2
                    || !state.canLay()
                    || state.table().neighbourCount(Move.cell(state.move(n))) > 1) {
                GameState next = state.copy((supply, drawable) -> 0);
                next.play(state.move(n));
                wins += wins(next, size, colour);
            }
        }
        return wins;
    }

    @Test
    void takeItEasyGivesAllTheSameTilesAndScoresWholeRows() {
        Game game = game("take-it-easy", 3);
        for (int seed = 0; seed < 30; seed++) {
            Match match = Games.playAtRandom(game, seed, position -> {});
            Set<List<String>> orders = new HashSet<>();
            for (int seat = 0; seat < 3; seat++) {
                int player = seat;
                List<Act> acts = match.turns().stream()
                        .filter(turn -> turn.player() == player)
                        .map(Turn::act)
                        .toList();
                orders.add(acts.stream().map(Act::item).toList());
                List<Function<Cell, Integer>> rows = List.of(Cell::x, cell -> cell.x() + cell.y(), Cell::y);
                int score = 0;
                for (int way = 0; way < 3; way++) {
                    int digit = way;
                    for (List<Act> row : acts.stream()
                            .collect(Collectors.groupingBy(rows.get(way).compose(Act::cell)))
                            .values()) {
                        List<Integer> numbers = row.stream()
                                .map(act -> act.item().charAt(digit) - '0')
                                .distinct()
                                .toList();
                        score += numbers.size() == 1 ? numbers.get(0) * row.size() : 0;
                    }
                }
                assertEquals(19, acts.size());
                assertEquals(score, match.state().score(seat));
            }
            assertEquals(1, orders.size());
        }
    }

    /** Each figure is the known mean of random play, with about four standard errors of this many games. */
    @ParameterizedTest
    @CsvSource({
        "hex, 2, 1500, turns, 107.52, 1.2",
        "take-it-easy, 1, 10000, score, 10.690, 0.55",
        "kingdomino, 4, 2000, score, 22.57, 0.4",
        "kingdomino, 4, 2000, placementsPerTurn, 10.47, 0.08",
        "kingdomino, 4, 2000, discards, 5.29, 0.2",
        "blokus-duo, 2, 15000, score, -34.74, 0.2",
        "blokus-duo, 2, 1500, placementsPerTurn, 222.4, 3",
        "blokus, 4, 600, score, -29.2, 0.5",
        "blokus, 4, 600, placementsPerTurn, 176.4, 3"
    })
    void randomPlayHasTheKnownStatistics(
            String name, int players, int games, String measure, double mean, double error) {
        Summary summary = new Simulation(Lineup.of(game(name, players), Strategy.RANDOM), Plan.of(games, 1), false)
                .run(Batch.SERIAL);
        assertEquals(mean, summary.get(measure).value(), error);
    }
}
