package org.tilewright.game;

import org.jspecify.annotations.Nullable;

/** Where a game is in its turns and rounds, and what happens between a player's decisions. {@link Step}s drive it. */
public final class Flow {
    private static final int MAX_DECISIONS = 4 * GameState.MAX_TURNS;
    private static final int MAX_STEPS = 2_000_000;
    /** How many rounds may pass in which only counters change or tiles are drawn, as when players save up to buy. */
    private static final int PATIENCE = 100;

    private static final String LIMIT = "it reached Tilewright's limit of tiles or turns";

    private final GameState state;
    private final Game game;
    private final Hooks hooks;
    private final Supply supply;
    private final Standings standings;

    /** By table, how many tiles it had when the turn began. */
    private final int[] turnStarts;

    private boolean over;
    private boolean previewing;
    private boolean halted;
    private boolean inTurn;
    private boolean unsettled;
    private boolean exchanged;
    private boolean acted;
    private boolean claimable;
    private int opener;
    private int turns;
    private int round;
    private int roundStart;
    private int emptyRounds;
    private int decisions;
    private int moveStart;

    private int turnsOwed;
    private int extraTurns;
    private int lifted = Keys.FAR;
    private long taken = -1;
    private int discards;

    /** The players who have passed since anything else was done, as bits. */
    private int idle;

    /** The numbers of the last turn with a move, and of the last in which a counter changed or a step drew something. */
    private int lastActive;

    private int lastStirred = -MAX_DECISIONS;

    /** Why this round is the last, if it is. */
    private @Nullable String lastRound;

    Flow(GameState state) {
        this.state = state;
        game = state.game();
        hooks = game.hooks;
        turnStarts = new int[game.tables()];
        supply = state.supply();
        standings = state.standings();
    }

    /** Runs steps until one asks a question or the game is over. */
    void run(@Nullable Step first) {
        int steps = 0;
        for (Step step = first; step != null && !over && !halted; step = step.run(state)) {
            if (++steps > MAX_STEPS) {
                throw game.rules()
                        .section("turn")
                        .error(
                                "the steps go round and round with no decision to make. Check each 'while' and 'repeat'");
            }
        }
        if (++decisions > MAX_DECISIONS && !over) {
            finish(LIMIT);
        }
    }

    /** Runs steps no further than the start of a turn, and says whether they came to a decision or the end first. */
    boolean preview(@Nullable Step first) {
        previewing = true;
        run(first);
        boolean whole = !halted;
        previewing = false;
        halted = false;
        return whole;
    }

    /** Fills the hands, one after another, and the markets. */
    public void deal() {
        for (int index : game.dealt) {
            Zone zone = game.supply().zone(index);
            for (int seat = 0; seat < (zone.own() ? game.players() : 1); seat++) {
                draw(zone.source(), index, seat, zone.size() - supply.size(index, seat));
            }
        }
    }

    public void beginRound() {
        if (over) {
            return;
        }
        for (int seat = 0; !state.takesTurns(seat); seat++) {
            if (seat == game.players() - 1) {
                runOut();
                return;
            }
        }
        emptyRounds = turns == roundStart ? emptyRounds + 1 : 0;
        roundStart = turns;
        if (++round > GameState.MAX_TURNS) {
            finish(LIMIT);
        } else if (emptyRounds > PATIENCE) {
            finish("no one took a turn for " + PATIENCE + " rounds");
        }
    }

    /** Where a round is nothing but a turn each, gives the next turn to whoever can take it, or ends the game. */
    public void passOn() {
        int players = game.players();
        int seat = round == 0 ? opener - 1 : state.player();
        for (int tried = 0; tried < players; tried++) {
            // Whether the round is over is as good as a toss-up to the processor, so it is not branched on.
            int wraps = (players - 2 - seat) >>> (Integer.SIZE - 1);
            seat = (seat + 1) & (wraps - 1);
            round += ((seat ^ opener) - 1) >>> (Integer.SIZE - 1);
            if (state.takesTurns(seat)) {
                state.turnTo(seat);
                openTurn();
                return;
            }
        }
        runOut();
    }

    private void runOut() {
        finish(standings.playing() == 0 ? "every player was out" : "no tile was left");
    }

    public void endRound() {
        settle();
        if (over) {
            return;
        }
        react(hooks.onRound, 0);
        if (lastRound != null) {
            standings.stop(lastRound);
        }
        conclude();
    }

    /** Begins the current player's turn, unless they can take none. */
    public boolean beginTurn() {
        if (!state.takesTurns(state.player())) {
            extraTurns = 0;
            return false;
        }
        openTurn();
        return true;
    }

    private void openTurn() {
        Table table = state.table();
        if (table.tiles() >= Table.MAX_TILES || turns >= GameState.MAX_TURNS) {
            finish(LIMIT);
        }
        halted = previewing;
        inTurn = true;
        acted = false;
        exchanged = false;
        for (int seat = 0; seat < turnStarts.length; seat++) {
            turnStarts[seat] = state.tableau(seat).table().tiles();
        }
        taken = -1;
    }

    /** Ends a turn, and says whether the same player has another. */
    public boolean endTurn(int[] refilled) {
        settle();
        if (over) {
            return false;
        }
        for (int zone : refilled) {
            refill(zone, state.player());
        }
        turns++;
        inTurn = false;
        claimable = false;
        idle = acted ? 0 : idle | (1 << state.player());
        lastActive = acted ? turns : lastActive;
        if (hooks.watchTurns || idle != 0) {
            judgeTurn();
        }
        extraTurns = turnsOwed > 0 ? extraTurns + 1 : 0;
        turnsOwed = Math.max(0, turnsOwed - 1);
        return extraTurns > 0;
    }

    private void judgeTurn() {
        react(hooks.onTurn, 0);
        for (Rule.Ending ending : hooks.endings) {
            stopIf(ending.isOver(state), ending);
        }
        if (idle != 0 && hooks.endsWhenIdle && isIdleRound()) {
            if (turns - lastStirred > game.players()) {
                standings.stop("a whole round passed with no tile laid");
            } else if (turns - lastActive >= PATIENCE * game.players()) {
                standings.stop(PATIENCE + " rounds passed with no tile laid");
            }
        }
        conclude();
    }

    /** Lays the current player's tile, which has left its zone. What follows from it waits for {@link #settle}. */
    public void lay(Orientation head, int cell) {
        acted = true;
        unsettled = true;
        claimable = true;
        moveStart = state.table().tiles();
        state.lay(head, cell);
        if (moveStart >= Table.MAX_TILES || state.table().cells() > game.roomyCells) {
            standings.stop(LIMIT);
        }
    }

    /** Notes a move that is not a tile's, after which goals are looked at as after any other. */
    public void moved() {
        acted = true;
        if (!unsettled) {
            unsettled = true;
            moveStart = state.table().tiles();
        }
    }

    /** Does what follows from the last move, if that has not been done: cells fill, markers move and features score. */
    public void settle() {
        if (unsettled && !over) {
            settleNow();
        }
    }

    private void settleNow() {
        unsettled = false;
        if (hooks.watchMoves) {
            moveOn();
        }
        if (hooks.joinsAtOnce) {
            state.tableau().completions().settle(state);
        }
        if (hooks.watchMoves) {
            react(hooks.onMove, 0);
        }
        conclude();
    }

    private void moveOn() {
        for (Rule.AfterMove rule : hooks.afterMove) {
            rule.afterMove(state);
        }
        Tableau tableau = state.tableau();
        for (int marker = 0; marker < tableau.markers().count(); marker++) {
            if (tableau.markers().advance(marker, moveStart)) {
                react(hooks.onMoved, marker);
            }
        }
    }

    /** Hears that the current player can lay no tile. The game may be over afterwards. */
    public void stuck() {
        if (game.board().isPresent() && isFull()) {
            standings.stop("the board was full");
        }
        react(hooks.onStuck, 0);
        for (Rule.Ending ending : hooks.endings) {
            stopIf(ending.isOverWhenStuck(state), ending);
        }
        boolean begun = inTurn;
        inTurn = false;
        conclude();
        inTurn = begun;
    }

    private boolean isFull() {
        for (int seat = 0; seat < game.tables(); seat++) {
            Table table = state.tableau(seat).table();
            for (int block = 0; block < table.blocks(); block++) {
                if (table.spaces(block) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private void stopIf(boolean ends, Rule.Ending ending) {
        if (ends && !standings.isStopped()) {
            if (ending.isDraw()) {
                standings.draw(ending.outcome());
            }
            standings.stop(ending.outcome());
        }
    }

    /** Tells the rules that a token has been put on a cell. */
    public void put(int cell) {
        moved();
        react(hooks.onPut, state.table().key(cell));
    }

    void react(Rule.Reaction[] reactions, long subject) {
        for (Rule.Reaction reaction : reactions) {
            reaction.react(state, subject);
        }
    }

    /** Takes out the players whom rules have put out, and ends the game if a rule has said so. */
    public void conclude() {
        if (standings.hasNews() && !over) {
            actOnNews();
        }
    }

    private void actOnNews() {
        for (int rest = standings.dismiss(); rest != 0; rest &= rest - 1) {
            supply.returnHand(Integer.numberOfTrailingZeros(rest));
        }
        if (standings.isStopped()) {
            turns += inTurn ? 1 : 0;
            finish(standings.outcome());
        }
    }

    private void finish(String how) {
        over = true;
        state.forgetMoves();
        state.listener().ended();
        state.scoreEnd();
        standings.stop(how);
        if (!standings.isDecided()) {
            standings.decide(hooks.verdict.winners(state), how);
        }
    }

    /** Draws up to {@code count} items for a player. */
    public void draw(int stack, int zone, int seat, int count) {
        for (int n = Math.min(count, supply.size(stack, seat)); n > 0; n--) {
            drawOne(stack, zone, seat);
        }
    }

    /** Draws one item and returns it, or -1 if the stack is empty. */
    public int drawOne(int stack, int zone, int seat) {
        if (supply.size(stack, seat) == 0) {
            return -1;
        }
        int item = supply.draw(stack, zone, seat, state.dealer());
        state.listener().drew(seat, item, zone);
        return item;
    }

    /** The same for a step that draws, after which formulas can ask what came. */
    public void drawAndNote(int stack, int zone, int seat, int count) {
        int before = supply.size(zone, seat);
        draw(stack, zone, seat, count);
        if (supply.size(zone, seat) > before) {
            noteTaken(supply.lastDrawn(), 0);
            stir();
        } else {
            forgetTaken();
        }
    }

    /** Fills a zone up to its size. Every hand that is short is filled, since its player may have been left waiting. */
    public void refill(int index, int seat) {
        Zone zone = game.supply().zone(index);
        if (index != Zone.HAND) {
            draw(zone.source(), index, seat, zone.size() - supply.size(index, seat));
            return;
        }
        for (int owed = supply.nextToDraw(seat, standings.playing());
                owed >= 0;
                owed = supply.nextToDraw(seat, standings.playing())) {
            draw(zone.source(), index, owed, 1);
        }
    }

    /** Gives the current player one more turn after this one. */
    public void grantTurn() {
        turnsOwed++;
    }

    /** Ends the game when the round is over. */
    public void makeLastRound(String how) {
        lastRound = lastRound == null ? how : lastRound;
    }

    public void noteExchange() {
        acted = true;
        exchanged = true;
    }

    public void noteDiscard() {
        acted = true;
        claimable = false;
        discards++;
    }

    /** Notes that no tile was laid where one might have been, so there is none to put a piece on. */
    public void noteNoTile() {
        claimable = false;
    }

    public void noteTaken(int item, int slot) {
        taken = ((long) slot << Integer.SIZE) | item;
    }

    public void forgetTaken() {
        taken = -1;
    }

    /** Notes a change that is no move, but may make one possible. */
    public void stir() {
        lastStirred = turns;
    }

    public void noteLifted(int key) {
        lifted = key;
    }

    /** The slot, above the item, of what was last taken or drawn; -1 if nothing was. */
    public long taken() {
        return taken;
    }

    /** The key of the cell from which a token was last lifted. */
    public int lifted() {
        return lifted;
    }

    public boolean isInTurn() {
        return inTurn;
    }

    public boolean isOver() {
        return over;
    }

    /** Whether the current player has exchanged in this turn. */
    public boolean hasExchanged() {
        return exchanged;
    }

    /** Whether the last tile on the table is one that the current player has just laid. */
    public boolean isClaimable() {
        return claimable;
    }

    /** Whether all who take turns have sat one out since anything else was done. */
    public boolean isIdleRound() {
        for (int seat = 0; seat < game.players() && idle != 0; seat++) {
            if ((idle & (1 << seat)) == 0 && state.takesTurns(seat)) {
                return false;
            }
        }
        return idle != 0;
    }

    void openWith(int seat) {
        opener = seat;
    }

    /** The seat from which play goes round the table. */
    public int opener() {
        return opener;
    }

    public int turns() {
        return turns;
    }

    /** The round, from 1; 0 while the game is being set up. */
    public int round() {
        return round;
    }

    /** How many turns in a row the current player has had before this one, by being granted them. */
    public int extraTurns() {
        return extraTurns;
    }

    /** The place among the tiles laid of the one that a player laid last. Tiles after it were laid by rules. */
    public int moveStart() {
        return moveStart;
    }

    /** How many tiles the mover's table had when the turn began. */
    public int turnStart() {
        return turnStarts[turnStarts.length == 1 ? 0 : state.player()];
    }

    void setTurnStart(int tiles) {
        turnStarts[turnStarts.length == 1 ? 0 : state.player()] = tiles;
    }

    /** How many tiles have been thrown out because they fitted nowhere. */
    public int discards() {
        return discards;
    }

    void copyFrom(Flow other) {
        over = other.over;
        inTurn = other.inTurn;
        unsettled = other.unsettled;
        exchanged = other.exchanged;
        acted = other.acted;
        claimable = other.claimable;
        opener = other.opener;
        turns = other.turns;
        round = other.round;
        roundStart = other.roundStart;
        emptyRounds = other.emptyRounds;
        decisions = other.decisions;
        moveStart = other.moveStart;
        System.arraycopy(other.turnStarts, 0, turnStarts, 0, turnStarts.length);
        turnsOwed = other.turnsOwed;
        extraTurns = other.extraTurns;
        lifted = other.lifted;
        taken = other.taken;
        discards = other.discards;
        idle = other.idle;
        lastActive = other.lastActive;
        lastStirred = other.lastStirred;
        lastRound = other.lastRound;
    }
}
