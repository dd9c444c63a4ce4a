package org.tilewright.game;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * One game in progress. It waits for one decision at a time: list the moves with {@link #moveCount}
 * and {@link #move}, and {@link #play} one. Playing and {@link #copyFrom copying} allocate nothing. Not thread-safe.
 */
public final class GameState {
    /** The most turns in one game, whatever its rules say. */
    public static final int MAX_TURNS = 100_000;

    private final Game game;
    private final Tableau[] tableaux;
    private final Supply supply;
    private final Standings standings;
    private final Flow flow;
    private final PlacementFinder finder;
    private final @Nullable Object[] scratches;
    private final int[] memory;

    /** The moves that are not placements. */
    private final IntList otherMoves = new IntList();

    private final IntList probed = new IntList();

    private Tableau tableau;
    private @Nullable Question question;
    private @Nullable PlacementFinder probe;
    private int player;
    private long work;
    private long edition;
    private Dealer dealer;
    private GameListener listener = GameListener.NONE;

    /** A state with nothing in it yet, to be copied into. */
    GameState(Game game, Dealer dealer) {
        this.game = game;
        this.dealer = dealer;
        tableaux = new Tableau[game.tables()];
        Arrays.setAll(tableaux, any -> new Tableau(game));
        tableau = tableaux[0];
        supply = new Supply(game);
        standings = new Standings(game);
        memory = new int[game.memory];
        scratches = new Object[game.scratches.size()];
        finder = new PlacementFinder(this);
        flow = new Flow(this);
    }

    /** Begins a new game in this object. */
    public void restart(Dealer newDealer, GameListener newListener) {
        restart(newDealer, newListener, 0);
    }

    /** Begins a game in which play goes round from {@code opener}, and each seat keeps all else that is its own. */
    public void restart(Dealer newDealer, GameListener newListener, int opener) {
        copyFrom(game.opening());
        flow.openWith(opener);
        dealer = newDealer;
        listener = newListener;
        flow.run(game.firstStep());
    }

    /** A copy that draws its tiles through {@code copyDealer}. */
    public GameState copy(Dealer copyDealer) {
        GameState copy = new GameState(game, copyDealer);
        copy.copyFrom(this);
        return copy;
    }

    /** Becomes a copy of another state of the same game, keeping its own dealer and listener. */
    public void copyFrom(GameState other) {
        for (int n = 0; n < tableaux.length; n++) {
            tableaux[n].copyFrom(other.tableaux[n]);
        }
        supply.copyFrom(other.supply);
        standings.copyFrom(other.standings);
        flow.copyFrom(other.flow);
        finder.copyFrom(other.finder);
        otherMoves.copyFrom(other.otherMoves);
        System.arraycopy(other.memory, 0, memory, 0, memory.length);
        question = other.question;
        work = 0;
        edition += 2;
        turnTo(other.player);
    }

    /** Replaces what the current player cannot see, such as the others' hidden hands, with a guess. For bots, on a copy. */
    public void redealHidden() {
        if (game.hasSecrets) {
            supply.redeal(player, dealer);
        }
    }

    public int moveCount() {
        return finder.legal().count() + otherMoves.size();
    }

    /** The {@code n}th legal {@link Move}. Placements come first, and leaving a step undone last. */
    public int move(int n) {
        Placements legal = finder.legal();
        return n < legal.count() ? legal.get(n) : otherMoves.get(n - legal.count());
    }

    /** Any legal move, each as likely as another. It is often found without counting them. */
    public int randomMove(UniformRandomProvider random) {
        int drawn = finder.takeDrawn();
        if (drawn >= 0 && otherMoves.size() == 0) {
            return drawn;
        }
        Placements candidates = finder.candidates();
        for (int picks = 0; picks < PlacementFinder.MAX_PICKS; picks++) {
            int n = random.nextInt(candidates.count() + otherMoves.size());
            if (n >= candidates.count()) {
                return otherMoves.get(n - candidates.count());
            }
            int move = candidates.get(n);
            if (finder.passes(move)) {
                return move;
            }
        }
        return move(random.nextInt(moveCount()));
    }

    /**
     * Says that the moves to come will be {@link #randomMove}s by {@code random}, or with null that they will not. Finding
     * that a player can lay a tile and finding where they do are then one search.
     */
    public void expectRandomMoves(@Nullable UniformRandomProvider random) {
        finder.drawFrom(random);
    }

    public boolean isLegal(int move) {
        return Move.isPlacement(move)
                ? finder.candidates().contains(move) && finder.passes(move)
                : otherMoves.indexOf(move) >= 0;
    }

    /** Plays a move, which must be legal, and goes on to the next decision. */
    public void play(int move) {
        flow.run(question().answer(this, move));
    }

    /**
     * Plays a move on a copy that is only to be judged. It stops if the next turn begins, to spare the search for
     * that turn's moves; it then returns false, and the copy can be looked at but not played on.
     */
    public boolean preview(int move) {
        return flow.preview(question().answer(this, move));
    }

    /** What a legal move does. */
    public Act act(int move) {
        return question().act(this, move);
    }

    /** The legal move that does this, or the reason why there is none. */
    public int find(Act act) throws IllegalGame {
        if (isOver()) {
            throw new IllegalGame(expected());
        }
        return question().find(this, act);
    }

    /** What the game is waiting for, as a sentence. */
    public String expected() {
        return isOver() ? "the game is over: " + outcome() : question().expected(this);
    }

    /** The rule, such as that of a forced space, that now narrows the current player's placements; empty if none does. */
    public Optional<String> obligation() {
        return finder.obligation().map(Rule.Restriction::reason);
    }

    void scoreEnd() {
        for (Rule.FinalScoring rule : game.hooks.finalScoring) {
            rule.scoreEnd(this);
        }
    }

    // ---- What rules and steps do

    /** Lays a tile for the current player on cells that it fits. It takes none from the supply. */
    public void lay(Orientation face, int cell) {
        edition++;
        tableau.lay(face, cell, player);
        memory[game.laidCounts + player]++;
        if (game.hooks.watchTiles) {
            tell(face, cell);
        }
    }

    private void tell(Orientation face, int cell) {
        for (Rule.OnLay rule : game.hooks.onLay) {
            rule.laid(this, face, cell);
        }
        flow.react(game.hooks.onLaid, tableau.table().key(cell));
    }

    /** Gives points; see {@link GameListener#scored}. */
    public void award(int seat, int points, int source, Supplier<String> why) {
        if (points != 0) {
            standings.add(seat, points);
            listener.scored(seat, points, source, why);
        }
    }

    /** Takes players, given as bits, out of the game after this move. Their hands go back in the bag. */
    public void eliminate(int seats) {
        standings.eliminate(seats);
    }

    /** Ends the game after this move, won by {@code seat}. If the mover also reaches a goal, the mover alone wins. */
    public void reachGoal(int seat, String how) {
        standings.win(seat, player, how);
    }

    /** Makes a player the current one. */
    public void turnTo(int seat) {
        player = seat;
        if (tableaux.length > 1) {
            tableau = tableaux[seat];
        }
    }

    /** Begins to put a question, with no moves yet. They go in the list returned and in the {@link #finder}. */
    public IntList ask(Question asked) {
        question = asked;
        forgetMoves();
        return otherMoves;
    }

    void forgetMoves() {
        otherMoves.clear();
        finder.clear();
    }

    public PlacementFinder finder() {
        return finder;
    }

    /** Whether {@code seat} could lay a tile now if they held it and it were their turn. */
    public boolean couldLay(int seat, int tile, Conditions conditions) {
        int mover = player;
        turnTo(seat);
        int turnStart = flow.turnStart();
        flow.setTurnStart(seat == mover && flow.isInTurn() ? turnStart : table().tiles());
        probe = probe == null ? new PlacementFinder(this) : probe;
        probed.clear();
        probed.add(tile);
        boolean fits = probe.find(conditions, probed);
        flow.setTurnStart(turnStart);
        turnTo(mover);
        return fits;
    }

    /** Adds to the effort that formulas have spent on this game since it began or was copied, and returns the total. */
    public long spend(int effort) {
        work += effort;
        return work;
    }

    /** A number that goes up by one with each tile laid, and by more when this becomes a copy of another state. */
    public long edition() {
        return edition;
    }

    /** The ints that rules reserved with {@link Setup#remember}. */
    public int[] memory() {
        return memory;
    }

    Object scratch(int slot) {
        Object made = scratches[slot];
        if (made == null) {
            made = game.scratches.get(slot).apply(this);
            scratches[slot] = made;
        }
        return made;
    }

    Dealer dealer() {
        return dealer;
    }

    public GameListener listener() {
        return listener;
    }

    public Flow flow() {
        return flow;
    }

    public Standings standings() {
        return standings;
    }

    // ---- What anyone may ask

    public Game game() {
        return game;
    }

    /** The table that a player plays on. */
    public Tableau tableau(int seat) {
        return tableaux[tableaux.length == 1 ? 0 : seat];
    }

    /** The table that the current player plays on. */
    public Tableau tableau() {
        return tableau;
    }

    public Table table() {
        return tableau.table();
    }

    public Features features() {
        return tableau.features();
    }

    public Claims claims() {
        return tableau.claims();
    }

    public Supply supply() {
        return supply;
    }

    /** The decision in hand, in a game that is not over. */
    public Question question() {
        return Objects.requireNonNull(question);
    }

    /** The legal placements of the decision in hand. */
    public Placements placements() {
        return finder.legal();
    }

    /** Whether the player may lay a tile now. */
    public boolean canLay() {
        return finder.any();
    }

    /** The moves that are not placements. The list must not be changed. */
    public IntList otherMoves() {
        return otherMoves;
    }

    /** Whether the decision in hand only asks if a piece goes on the tile just laid. */
    public boolean isFollowUp() {
        return !isOver() && question().isFollowUp();
    }

    /** Whether the first round has begun. */
    public boolean isUnderWay() {
        return flow.round() > 0;
    }

    public boolean isOver() {
        return flow.isOver();
    }

    /** The seat, from 0, of the player to decide. */
    public int player() {
        return player;
    }

    /** How many turns have ended. */
    public int turns() {
        return flow.turns();
    }

    /** The index, among {@link Table#laid}, of the tile that a player laid last. Tiles after it were laid by rules. */
    public int moveStart() {
        return flow.moveStart();
    }

    /** How many tiles a player has laid. */
    public int laid(int seat) {
        return memory[game.laidCounts + seat];
    }

    public int score(int seat) {
        return standings.score(seat);
    }

    /** Fills in each seat's score as it would be if the game ended now. */
    public void scoresIfEnded(int[] into) {
        scoresIfEnded(into, game.hooks.finalScoring, GameListener.NONE);
    }

    /** The same by some of the rules of the final scoring, telling {@code told} of the points that they would give. */
    public void scoresIfEnded(int[] into, Rule.FinalScoring[] rules, GameListener told) {
        standings.readScores(into);
        if (!isOver()) {
            GameListener heard = listener;
            listener = told;
            for (Rule.FinalScoring rule : rules) {
                rule.scoreEnd(this);
            }
            listener = heard;
            standings.swapScores(into);
        }
    }

    /** Whether a player is still in the game and has, or could get, anything to play. */
    public boolean takesTurns(int seat) {
        if (game.drawsFromBag && supply.bagSize() > 0) {
            return isPlaying(seat);
        }
        for (int zone : game.sources) {
            if (supply.size(zone, seat) > 0) {
                return isPlaying(seat);
            }
        }
        return false;
    }

    public boolean isPlaying(int seat) {
        return (standings.playing() & (1 << seat)) != 0;
    }

    /** The players still in the game or, if none is, those who went out last, as bits. */
    public int survivors() {
        return standings.survivors();
    }

    /** The winners of a finished game, as bits. A team wins together; several sides, or none, make a draw. */
    public int winners() {
        return standings.winners();
    }

    /** How a finished game went for a player: 1 for a win, 0 for a draw and -1 for a loss. */
    public int payoff(int seat) {
        return standings.payoff(seat);
    }

    /** Why a finished game ended, as a phrase. */
    public String outcome() {
        return standings.outcome();
    }
}
