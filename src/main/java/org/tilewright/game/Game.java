package org.tilewright.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tilewright.grid.Cell;
import org.tilewright.grid.Shape;
import org.tilewright.tile.Tile;
import org.tilewright.tile.TileSet;

/** A rule file compiled for a number of players. It is immutable, and any number of threads may play it at once. */
public final class Game {
    /**
     * The order of play.
     *
     * @param sources the zones that players' tiles come from. With nothing in them, a player takes no turn
     * @param sides by seat, the players who win and lose with it, as bits
     * @param copied whether players lay copies of tiles that all share
     * @param drawsWhenLaying whether a tile is drawn just when it is to be laid, there being no hand
     * @param drawsEachTurn whether nothing else is ever drawn, and that tile is always laid or discarded at once
     * @param plainTurns see {@link #hasPlainTurns}
     * @param counting see {@link Game#counting}
     */
    public record Play(
            Step first,
            List<Integer> sources,
            List<Integer> sides,
            boolean copied,
            boolean drawsWhenLaying,
            boolean drawsEachTurn,
            boolean plainTurns,
            Counting counting) {}

    private static final int TYPICAL_LAYOUT = 80;

    private final RuleFile rules;
    private final Setup setup;
    private final Play play;
    private final int players;
    private final Faces faces;
    private final Surface surface;
    private final SupplyRules supply;
    private final List<Piece> pieces;
    private final List<Marker> markers;
    private final List<String> itemNames = new ArrayList<>();
    private final Map<String, Integer> itemsByName = new HashMap<>();
    private final int designs;
    private final int[] sides;
    private final int sideCount;
    private final int[] halo;
    private final int[] cornerReach;
    private final boolean throughPrinted;
    private final GameState opening;

    final Hooks hooks;
    final int memory;
    final int laidCounts;
    final List<Function<GameState, ?>> scratches;
    final int[] sources;
    final boolean drawsFromBag;
    private final boolean drawsWhenLaying;
    final int[] homes;

    /** The zones that are filled before play. */
    final int[] dealt;

    final boolean hasSecrets;
    final Conditions noConditions;

    final Footprints footprints;

    /** Null unless the layout must stay within some size. */
    final @Nullable Confines confines;

    /** The most cells that a table may know and still have room for another move. */
    final int roomyCells;

    public Game(RuleFile rules, Setup setup, Play play) {
        this.rules = rules;
        this.setup = setup;
        this.play = play;
        players = setup.players();
        faces = setup.faces();
        surface = setup.surface();
        supply = setup.supply();
        pieces = setup.rules(Piece.class);
        markers = setup.rules(Marker.class);
        hooks = new Hooks(setup);
        laidCounts = setup.remember(players);
        memory = setup.memory;
        scratches = List.copyOf(setup.scratches);
        designs = tiles().tiles().size();
        tiles().tiles().forEach(tile -> itemNames.add(tile.id()));
        itemNames.addAll(supply.tokens());
        itemNames.forEach(name -> itemsByName.put(name, itemsByName.size()));
        sources = play.sources().stream().sorted().mapToInt(Integer::intValue).toArray();
        sides = play.sides().stream().mapToInt(Integer::intValue).toArray();
        sideCount = (int) IntStream.of(sides).distinct().count();
        drawsFromBag = play.sources().contains(Zone.BAG);
        drawsWhenLaying = play.drawsWhenLaying();
        homes = findHomes();
        dealt = IntStream.range(0, supply.zones().size())
                .filter(zone -> supply.zone(zone).size() > 0)
                .toArray();
        hasSecrets = supply.zones().stream()
                .anyMatch(zone -> zone.isStack() ? zone.stages().isEmpty() : zone.sight() == Zone.Sight.OWNER);
        noConditions = new Conditions(List.of(), faces);

        footprints = new Footprints(faces, surface, designs);
        Shape shape = faces.frame().shape();
        cornerReach = surface.touch().contains(Surface.Touch.CORNERS) ? Keys.corners(shape) : new int[0];
        throughPrinted = surface.touch().contains(Surface.Touch.PRINTED);
        halo = surface.region().isPresent() ? new int[0] : findHalo();
        roomyCells = Table.MAX_CELLS - 3000 - halo.length * 4;
        opening = new GameState(this, (bag, drawable) -> 0);
        Cell first =
                supply.starts().isEmpty() ? Cell.ORIGIN : supply.starts().get(0).cell();
        IntStream.range(0, tables()).forEach(seat -> opening.tableau(seat).prepare(first));
        confines = surface.within()
                .map(size -> new Confines(opening.table(), size))
                .orElse(null);
        setTable();
    }

    private int[] findHomes() {
        int[] found = new int[itemNames.size()];
        Arrays.fill(found, -1);
        for (int index = supply.zones().size() - 1; index >= 0; index--) {
            int home = index;
            Zone zone = supply.zone(index);
            zone.items().filter(any -> zone.isStack()).forEach(item -> found[item] = home);
        }
        return found;
    }

    private int[] findHalo() {
        if (footprints.steps.length == 1 && cornerReach.length == 0) {
            return new int[0];
        }
        Set<Integer> spans = new TreeSet<>();
        faces.stream()
                .forEach(cell -> Arrays.stream(cell.cells).forEach(other -> spans.add(other.offset - cell.offset)));
        Shape shape = faces.frame().shape();
        return IntStream.concat(
                        IntStream.of(0), IntStream.of(cornerReach.length > 0 ? Keys.around(shape) : Keys.sides(shape)))
                .flatMap(step -> spans.stream().mapToInt(span -> step + span))
                .distinct()
                .toArray();
    }

    private void setTable() {
        opening.supply().prepare();
        for (int seat = 0; seat < tables(); seat++) {
            opening.turnTo(seat);

            for (SupplyRules.Start start : supply.starts()) {
                layStart(start, surface.personal() ? seat : Table.NOBODY);
            }
            opening.features().forgetClosed();
        }
        opening.turnTo(0);
    }

    private void layStart(SupplyRules.Start start, int owner) {
        Table table = opening.table();
        Orientation head = faces.of(start.tile(), start.rotation());
        Cell first = Collections.min(
                faces.body(start.tile(), start.rotation(), false).cells());
        int key = Keys.of(start.cell().plus(first));
        for (Orientation part : head.cells) {
            int cell = surface.region().isPresent() ? table.find(key + part.offset) : table.add(key + part.offset);
            if (table.isBlocked(cell) || !table.matches(part, cell)) {
                throw rules.section("supply").error("the start tile does not fit on " + start.cell());
            }
        }
        opening.tableau().lay(head, table.find(key), owner);
        for (Rule.OnLay rule : hooks.onLay) {
            rule.laid(opening, head, table.find(key));
        }
    }

    /** A new game, dealt and waiting for its first decision. */
    public GameState start(Dealer dealer) {
        return start(dealer, GameListener.NONE);
    }

    public GameState start(Dealer dealer, GameListener listener) {
        GameState state = new GameState(this, dealer);
        state.restart(dealer, listener);
        return state;
    }

    /** A table of this game to copy another into. */
    public Tableau spareTableau() {
        return new Tableau(this);
    }

    /** The rule file, with the parameters and tiles that this game was compiled from. */
    public RuleFile rules() {
        return rules;
    }

    public int players() {
        return players;
    }

    /** The players who win and lose with a seat, itself included, as bits. */
    public int side(int seat) {
        return sides[seat];
    }

    /** How many teams or lone players there are. With one, all play against the game. */
    public int sides() {
        return sideCount;
    }

    /** How many tables there are: one, or one for each player. */
    public int tables() {
        return surface.personal() ? players : 1;
    }

    /** See {@link Play}. */
    public boolean drawsWhenLaying() {
        return drawsWhenLaying;
    }

    /** See {@link Play}. */
    public boolean drawsEachTurn() {
        return play.drawsEachTurn();
    }

    /** Whether each in turn just lays a tile, and then may put any piece on an empty feature of it that suits the piece. */
    public boolean hasPlainTurns() {
        return play.plainTurns();
    }

    /** Whether the game ends when a whole round passes with nothing done. */
    public boolean endsWhenIdle() {
        return hooks.endsWhenIdle;
    }

    /** What it costs to count the legal placements, at the step where that is dearest. */
    public Counting counting() {
        return play.counting();
    }

    /** Whether any step takes anything from a zone. */
    public boolean draws(int zone) {
        return play.sources().contains(zone);
    }

    /** Whether players lay copies of tiles that all share. */
    public boolean laysCopies() {
        return play.copied();
    }

    /** Whether each player needs the whole set of tiles. */
    public boolean needsSetEach() {
        return play.copied()
                || supply.coloured()
                || (!supply.unlimited()
                        && supply.zones().stream()
                                .anyMatch(zone -> zone.own() && zone.items().anyMatch(this::isTile)));
    }

    /** All the tiles. A tile's index in this set is how states and moves name it. */
    public TileSet tiles() {
        return setup.tiles();
    }

    public Tile tile(int index) {
        return tiles().tiles().get(index);
    }

    /** Whether an item of the {@link Supply} is a tile, and not a token. */
    public boolean isTile(int item) {
        return item < designs;
    }

    /** The ids of the tiles and then the names of the tokens. */
    public List<String> items() {
        return Collections.unmodifiableList(itemNames);
    }

    /** The item with this id or name, or -1. */
    public int item(String name) {
        return itemsByName.getOrDefault(name, -1);
    }

    public Faces faces() {
        return faces;
    }

    public Surface surface() {
        return surface;
    }

    /** The board, or nothing on an open table. */
    public Optional<Board> board() {
        return surface.board();
    }

    public SupplyRules supply() {
        return supply;
    }

    public List<Piece> pieces() {
        return pieces;
    }

    public List<Marker> markers() {
        return markers;
    }

    public List<Counter> counters() {
        return rulesOf(Counter.class);
    }

    /** The names of the ways to score; empty if the game has no points. */
    public List<String> scoreSources() {
        return List.copyOf(setup.scoreSources);
    }

    /** 1 if players want points, and -1 if the lowest score wins. */
    public int scoreSign() {
        return hooks.verdict instanceof Rule.LowestWins ? -1 : 1;
    }

    /** The compiled rules of one type. */
    public <T> List<T> rulesOf(Class<T> type) {
        return setup.rules(type);
    }

    Step firstStep() {
        return play.first();
    }

    /** The table before any tile is dealt. It is only ever copied. */
    GameState opening() {
        return opening;
    }

    /** On an open table, the steps from a tile to every cell that the next one could cover. */
    int[] halo() {
        return halo;
    }

    int[] cornerReach() {
        return cornerReach;
    }

    boolean reachesThroughPrinted() {
        return throughPrinted;
    }

    int expectedCells() {
        return board().map(board -> board.region().size() + board.printed().size() * 3)
                .orElse(3
                        * Math.min(Table.MAX_TILES, supply.unlimited() ? TYPICAL_LAYOUT : tiles().total() / tables()));
    }
}
