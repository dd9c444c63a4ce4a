package org.tilewright.game.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tilewright.game.Act;
import org.tilewright.game.Dealer;
import org.tilewright.game.Game;
import org.tilewright.game.GameState;
import org.tilewright.game.IllegalGame;
import org.tilewright.game.Piece;
import org.tilewright.game.Supply;
import org.tilewright.game.steps.Action;
import org.tilewright.io.Spelling;

/** Plays a record again, checking every move and every observation that it holds. */
public final class Replay {
    private final Game game;
    private final GameRecord record;

    // What the record says is drawn: by each player before the first move, face up for all, and otherwise.
    private final Script[] dealt;
    private final Script revealed;
    private final Script drawn;

    /** The record's entries with what was observed of each. */
    private final List<Turn> observed = new ArrayList<>();

    private boolean begun;

    /** How many of the items that the record reveals stand in entries still to come. */
    private int unrevealed;

    private Replay(Game game, GameRecord record, Dealer afterwards) {
        this.game = game;
        this.record = record;
        dealt = IntStream.range(0, game.players())
                .mapToObj(seat -> new Script(afterwards))
                .toArray(Script[]::new);
        revealed = new Script(afterwards);
        drawn = new Script(afterwards);
    }

    /** The match at the end of the record, which need not be the end of the game. */
    public static Match of(Game game, GameRecord record) throws IllegalGame {
        return resume(game, record, (supply, drawable) -> 0);
    }

    /** The same, to play on from: {@code afterwards} draws the tiles that the record does not name. */
    public static Match resume(Game game, GameRecord record, Dealer afterwards) throws IllegalGame {
        return new Replay(game, record, afterwards).run();
    }

    /** The record with every observation filled in, and its moves spelt as they were. */
    public static GameRecord observed(Game game, GameRecord record) throws IllegalGame {
        Replay replay = new Replay(game, record, (supply, drawable) -> 0);
        GameRecord seen = replay.run().record();
        return new GameRecord(
                seen.players(),
                record.origin(),
                record.set(),
                record.bots(),
                seen.start(),
                seen.deal(),
                List.copyOf(replay.observed),
                record.next(),
                seen.finalScores(),
                seen.winners());
    }

    private Match run() throws IllegalGame {
        String stage = "at the start";
        int played = -1;
        try {
            Match match = begin();
            for (played = 0; played < record.turns().size(); played++) {
                play(match, record.turns().get(played));
            }
            played = -1;
            stage = "at the end";
            checkEnd(match);
            return match;
        } catch (IllegalGame fault) {
            String differences = record.origin().stream()
                    .flatMap(origin -> origin.differences(game.rules().origin()).stream())
                    .map(clause -> ". Note that " + clause)
                    .collect(Collectors.joining());
            throw new IllegalGame(
                    (played < 0 ? stage : "turn " + (played + 1)) + ": " + fault.getMessage() + differences);
        }
    }

    private int pick(Supply supply, int drawable) {
        Script script = Match.isRevealed(game, supply.drawingZone())
                ? revealed
                : begun || game.drawsEachTurn() ? drawn : dealt[supply.drawingSeat()];
        return script.pick(supply, drawable);
    }

    private Match begin() throws IllegalGame {
        checkStart();
        // An unknown id is left for its own entry to report.
        for (Turn turn : record.turns()) {
            if (turn.act().is(Act.REVEAL)) {
                turn.act().items().forEach(id -> revealed.add(game.item(id)));
                unrevealed += turn.act().items().size();
            } else if (game.drawsEachTurn()
                    && (turn.act().is(Act.LAY) || turn.act().is(Act.DISCARD))) {
                drawn.add(game.item(turn.act().item()));
            }
        }
        record.next().filter(any -> game.drawsEachTurn()).ifPresent(id -> drawn.add(game.item(id)));
        if (record.deal().size() > game.players()) {
            throw new IllegalGame("'deal' has more hands than there are players");
        }
        for (int seat = 0; seat < record.deal().size(); seat++) {
            expectDraws(dealt[seat], record.deal().get(seat));
        }
        Match match = new Match(game, this::pick);
        begun = true;
        for (Script hand : dealt) {
            checkDraws(hand, "deal");
        }
        return match;
    }

    private void checkStart() throws IllegalGame {
        Optional<Act> ours = Match.start(game);
        if (record.start().isPresent()) {
            Act theirs = record.start().get();
            int tile = item(theirs.item());
            if (ours.filter(start -> start.item().equals(theirs.item())
                            && start.cell().equals(theirs.cell())
                            && game.faces().of(tile, start.rotation().orElse(0)).index()
                                    == game.faces()
                                            .of(tile, theirs.rotation().orElse(0))
                                            .index())
                    .isEmpty()) {
                throw new IllegalGame(ours.map(start -> "the rules start with tile " + start.item() + " on "
                                + start.cell() + " with rot " + start.rotation().orElse(0))
                        .orElse("the rules have no start tile"));
            }
        }
    }

    private void play(Match match, Turn turn) throws IllegalGame {
        GameState state = match.state();
        if (turn.act().is(Act.REVEAL)) {
            for (String id : turn.act().items()) {
                item(id);
            }
            unrevealed -= turn.act().items().size();
            observed.add(turn);
            return;
        }
        while (mustPass(state) && !(turn.act().is(Act.PASS) && turn.player() == state.player())) {
            match.play(state.move(0));
        }
        checkRevealed(true);
        if (state.isOver() || match.pending().isPresent()) {
            throw new IllegalGame(state.expected());
        }
        if (turn.player() != state.player()) {
            throw new IllegalGame("it is the turn of player " + (state.player() + 1) + ", not of player "
                    + (turn.player() + 1) + ". In a record that is \"player\": " + state.player());
        }
        expectDraws(drawn, turn.drew());
        int entry = match.turns().size();
        match.play(state.find(turn.act()));
        if (turn.claim().isPresent()) {
            match.play(claim(match, turn.claim().get()));
        } else if (match.pending().isPresent() && !turn.undecided()) {
            match.play(state.move(state.moveCount() - 1));
        }
        checkDraws(drawn, "drew");
        Turn.Observed said = turn.seen();
        Turn.Observed seen =
                match.pending().orElseGet(() -> match.turns().get(entry)).seen();
        same("legal", said.legal(), seen.legal().orElse(0));
        same("claimOptions", said.claimOptions(), seen.claimOptions().orElse(0));
        same("scores", said.scores(), match.runningScores());
        if (said.standing().isPresent()) {
            same("standing", said.standing(), match.scoresIfEnded().get(turn.player()));
        }
        observed.add(turn.with(
                turn.drew(),
                new Turn.Observed(
                        seen.legal(),
                        seen.claimOptions(),
                        seen.scores(),
                        said.standing().isPresent() ? said.standing() : seen.standing())));
    }

    private int claim(Match match, Act claim) throws IllegalGame {
        if (match.pending().isPresent()) {
            return match.state().find(claim);
        }
        List<String> names = game.pieces().stream().map(Piece::name).toList();
        throw new IllegalGame(
                names.stream().anyMatch(name -> Spelling.same(name, claim.name()))
                        ? "the claim is not allowed: every feature that a " + claim.name()
                                + " could stand on already has a piece on it, or the player has no " + claim.name()
                                + " left"
                        : Spelling.unknown("piece", claim.name(), names));
    }

    private static boolean mustPass(GameState state) {
        return !state.isOver()
                && !state.canLay()
                && state.moveCount() == 1
                && state.question().verb(state.move(0)).equals(Act.PASS);
    }

    private int item(String id) throws IllegalGame {
        if (game.item(id) < 0) {
            throw new IllegalGame(Spelling.unknown("tile", id, game.items()));
        }
        return game.item(id);
    }

    private void expectDraws(Script script, List<String> ids) throws IllegalGame {
        if (game.drawsEachTurn() && !ids.isEmpty()) {
            throw new IllegalGame("these rules have no hands, so the record can have no 'deal' or 'drew'");
        }
        for (String id : ids) {
            script.add(item(id));
        }
    }

    private void checkDraws(Script script, String key) throws IllegalGame {
        if (!game.drawsEachTurn()) {
            checkCount(script.surplus(), key);
            checkDrawable(script);
        }
    }

    /** @param whole whether all that the rules have turned up so far must have been named */
    private void checkRevealed(boolean whole) throws IllegalGame {
        int surplus = revealed.surplus() - unrevealed;
        checkCount(whole ? surplus : Math.max(0, surplus), "reveal");
        checkDrawable(revealed);
    }

    private static void checkCount(int surplus, String key) throws IllegalGame {
        if (surplus != 0) {
            throw new IllegalGame("'" + key + "' names " + Math.abs(surplus) + (surplus > 0 ? " more" : " fewer")
                    + " than the tiles that the rules draw here");
        }
    }

    private void checkDrawable(Script script) throws IllegalGame {
        if (script.missing().orElse(-1) >= 0) {
            throw new IllegalGame(
                    Action.undrawable(game.items().get(script.missing().getAsInt())));
        }
    }

    private void checkEnd(Match match) throws IllegalGame {
        // Another program's record may stop at the last move that was not a forced pass.
        GameState ahead = match.state().copy((supply, drawable) -> 0);
        while (record.origin().isEmpty() && mustPass(ahead)) {
            ahead.play(ahead.move(0));
        }
        while ((record.winners().isPresent() || ahead.isOver()) && mustPass(match.state())) {
            match.play(match.state().move(0));
        }
        checkRevealed(false);
        GameRecord seen = match.record();
        if (record.next().isPresent() && !record.next().equals(seen.next())) {
            throw new IllegalGame(
                    Action.undrawable(Spelling.shorten(record.next().get())));
        }
        if (record.winners().isPresent() && seen.winners().isEmpty()) {
            throw new IllegalGame("the record names winners, but the game is not over");
        }
        same(
                match.state().isOver() ? "finalScores" : "the game is not over, and finalScores",
                record.finalScores(),
                seen.finalScores().orElseThrow());
        same("winners", record.winners(), seen.winners().orElse(List.of()));
    }

    private static void same(String key, OptionalInt recorded, int actual) throws IllegalGame {
        same(key, recorded.isPresent() ? Optional.of(recorded.getAsInt()) : Optional.empty(), actual);
    }

    private static <T> void same(String key, Optional<T> recorded, T actual) throws IllegalGame {
        if (recorded.isPresent() && !recorded.get().equals(actual)) {
            throw new IllegalGame(key + " is " + recorded.get() + " in the record, but " + actual + " by the rules");
        }
    }
}
